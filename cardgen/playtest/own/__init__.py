"""Play rules that a designer wrote as a Python function."""
