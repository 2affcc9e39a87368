"""The commands, one file each. Each imports what it needs only when it runs, which keeps start-up short."""
