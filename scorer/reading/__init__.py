"""What people type and save, tidied into the strict city file's keys and grids, the same for every game."""
