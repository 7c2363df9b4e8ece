"""The games for PettingZoo and OpenSpiel. Both share their actions, observations and rewards."""
