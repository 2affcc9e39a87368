database:
  missing: missing. Add {what}.
  a-collection: a list or mapping
  expected: expected {what}, not {found}.
