"""Reading, writing, inspecting and profiling datasets."""
