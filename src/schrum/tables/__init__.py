"""A table's life and its store.

The logic, which knows neither disk nor clock: `entries`, `game`, `table`, `actions`, `snapshots`.
The disk: `database`, `store`, `journal`. What runs: `room`, `hall`, `bots`, `thinking`, `thoughts`.
"""
