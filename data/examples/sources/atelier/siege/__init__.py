"""The art and sound of the example Siege."""
