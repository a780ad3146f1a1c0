"""What a program of the step language means for one dataset: its steps as operators, each said in plain words."""
