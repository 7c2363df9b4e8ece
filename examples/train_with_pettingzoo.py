"""Learn the sequence variation by self-play, then play `random`. Needs the extra `pettingzoo`.

The policy is as small as one can be: a preference for each action, trained by REINFORCE.
"""

import numpy as np

import schrum
from schrum.adapters.pettingzoo import env as make_env

env = make_env("schrum-schrum-sequence", players=2)
rng, chance = np.random.default_rng(0), schrum.Chance(0)
preferences = np.zeros(env.action_space("player_0").n)


def play(deal, learners):
    """One game. Returns each agent's reward, and the gradient of its choices' log-probability."""
    env.reset(seed=deal)
    rewards, gradients = {}, {agent: np.zeros_like(preferences) for agent in env.agents}
    for agent in env.agent_iter():
        observation, rewards[agent], terminated, _, _ = env.last()
        if terminated:
            action = None
        elif agent in learners:
            odds = np.exp(preferences) * observation["action_mask"]
            odds /= odds.sum()
            action = rng.multinomial(1, odds).argmax()
            gradients[agent] -= odds
            gradients[agent][action] += 1
        else:
            action = env.action_for(schrum.random(env.view, chance))
        env.step(action)
    return rewards, gradients


def wins_against_random(games=100):
    seats = [env.possible_agents[game % 2] for game in range(games)]
    return np.mean([play(10**6 + game // 2, [agent])[0][agent] > 0 for game, agent in enumerate(seats)])


print(f"Before training: wins {wins_against_random():.0%} against random")
for deal in range(300):
    rewards, gradients = play(deal, env.possible_agents)
    preferences += 0.1 * sum(rewards[agent] * gradients[agent] for agent in rewards)
print(f"After training: wins {wins_against_random():.0%} against random")
