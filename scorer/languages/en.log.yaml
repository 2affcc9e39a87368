command:
  worker-died: a process that was doing part of the work was stopped, perhaps for lack of memory. Try again.
