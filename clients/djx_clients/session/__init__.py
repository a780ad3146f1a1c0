"""`dj-agents`: a conversation that plans and runs, with djx's tools as its only abilities."""
