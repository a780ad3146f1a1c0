"""Run a plan: the worker, the streaming runner, its kernels, the hand-overs and the run records."""
