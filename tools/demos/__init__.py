"""The art of the 2D demos."""
