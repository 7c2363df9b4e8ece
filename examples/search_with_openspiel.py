"""Let OpenSpiel's MCTS play the sequence variation against random moves. Needs the extra `openspiel`."""

import random

import pyspiel

import schrum.adapters.openspiel  # noqa: F401 - registers the game

GAMES, SIMULATIONS = 20, 20

game = pyspiel.load_game("schrum", {"game": "schrum-schrum-sequence", "players": 2})
evaluator = pyspiel.RandomRolloutEvaluator(1, 0)
mcts = pyspiel.MCTSBot(game, evaluator, 2, SIMULATIONS, max_memory_mb=100, solve=True, seed=0, verbose=False)
rng = random.Random(0)

wins = 0
for number in range(GAMES):
    state, searcher = game.new_initial_state(), number % 2
    while not state.is_terminal():
        actions = state.legal_actions()
        if state.current_player() == searcher and len(actions) > 1:
            # Not `mcts.step`, which crashes on any game written in Python (OpenSpiel 2.0.2).
            root = mcts.mcts_search(state)
            state.apply_action(root.best_child().action)
        else:
            state.apply_action(rng.choice(actions))  # Chance is uniform too.
    wins += state.returns()[searcher] > 0
print(f"MCTS wins {wins / GAMES:.0%} of {GAMES} games against random")
