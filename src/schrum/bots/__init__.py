"""The simple bots, and their source of chance."""
