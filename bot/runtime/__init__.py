"""Starting and stopping it all: platforms, the scheduler, workers and health."""
