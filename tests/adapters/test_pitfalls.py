"""Faults that users found in other game libraries, each designed out of both adapters."""

import copy
import os
import pickle
import subprocess
import sys

import numpy as np
import pyspiel
import pytest

from schrum import GAMES, Chance, Record, Rules, play, random, sharp
from schrum.adapters.actions import action_names, legal_actions
from schrum.adapters.observations import Encoder, describe
from schrum.engine.rules import CHOICES
from tests.adapters.drivers import env_for, game_for, random_record, through_openspiel, through_pettingzoo
from tests.engine.arrange import arrange
from tests.engine.games import random_game, with_unseen_permuted

SEEDED_RUNS = """
import hashlib, random, pyspiel, schrum, schrum.adapters.openspiel
from schrum.adapters.pettingzoo import env as make_env
for game in schrum.GAMES:
    trace, env = [], make_env(game, 4)
    for seed in 7, None:
        env.reset(seed=seed)
        for own, agent in enumerate(env.agents):
            env.action_space(agent).seed(own)
        for agent in env.agent_iter():
            seen, reward, done, _, info = env.last()
            trace += agent, seen["observation"].tobytes(), reward, info
            env.step(None if done else env.action_space(agent).sample(seen["action_mask"]))
    state, choose = pyspiel.load_game("schrum", {"game": game}).new_initial_state(), random.Random(7).choice
    while not state.is_terminal():
        state.apply_action(choose(state.legal_actions()))
        trace += str(state), state.legal_actions()
    print(hashlib.sha256(repr([trace, state.returns(), str(state.get_game())]).encode()).hexdigest())
"""


@pytest.mark.slow
def test_seeded_runs_are_the_same_in_every_process():
    def run(hash_seed):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", SEEDED_RUNS], env=environment).split()

    first = run("1")
    assert len(set(first)) == len(GAMES)
    assert run("2") == first


@pytest.mark.parametrize("game", GAMES)
def test_every_house_rule_survives_reset_pickling_and_the_game_string(game):
    for name, value in [(name, value) for name, values in CHOICES.items() for value in values]:
        record = Record.dealt(Rules(game, **{name: value}), 4, 0)
        env = env_for(record)
        env.reset(seed=1, options={"unknown": 1})
        env = pickle.loads(pickle.dumps(env))
        env.reset()
        assert (env.view.rules, env.num_agents) == (record.rules, 4)

        loaded = game_for(record)
        for again in (
            pyspiel.load_game(str(loaded)),
            pickle.loads(pickle.dumps(loaded)),
            copy.deepcopy(loaded),
        ):
            assert (again.new_initial_state().view.rules, again.num_players()) == (record.rules, 4)


def test_permuting_unseen_cards_changes_nothing_that_pettingzoo_shows():
    def shown(env):
        seen = [part.tolist() for agent in env.agents for part in env.observe(agent).values()]
        return seen, env.state().tolist(), str(env.view), env.infos

    changed = []

    def compare(env):
        if len(changed) < 60 or len(changed) % 50 == 0:
            before, position = shown(env), env.unwrapped._position
            env.unwrapped._position = with_unseen_permuted(position, Chance(len(changed)))
            assert shown(env) == before
            changed.append(env.unwrapped._position != position)
            env.unwrapped._position = position
        else:
            changed.append(False)

    for seed in range(3):
        through_pettingzoo(random_record(seed), compare)
    assert sum(changed) > 40


def test_permuting_unseen_cards_changes_nothing_that_openspiel_shows_or_does():
    def shown(state):
        player = max(state.current_player(), 0)
        strings = str(state), state.observation_string(player), state.information_state_string(player)
        return strings, state.observation_tensor(player), state.legal_actions(), state.chance_outcomes()

    changed = []

    def compare(state):
        if state.move_number() < 60:
            node, twin = state._node, state.clone()
            twin._node = node._replace(position=with_unseen_permuted(node.position, Chance(len(changed))))
            changed.append(twin._node != node)
            action = state.legal_actions()[-1]
            assert shown(twin) == shown(state)
            assert str(twin.child(action)) == str(state.child(action))

    for seed in range(3):
        through_openspiel(random_record(seed), compare)
    assert sum(changed) > 100


def never_builds(view, chance):
    return view.legal[-1]


def builds_at_the_last_moment(view, chance):
    return view.legal[0 if view.idle_turns > view.rules.pack * len(view.talons) - 24 else -1]


@pytest.mark.parametrize("staller", [never_builds, builds_at_the_last_moment])
@pytest.mark.parametrize(
    "rules", [Rules(), Rules(must_build=False), Rules(must_build=False, empty_talon="any-card")], ids=repr
)
def test_bots_that_stall_reach_an_end_within_the_declared_length(rules, staller):
    record = play(rules, [staller] * 2, deal=0)
    state = through_openspiel(record)
    assert state.is_terminal()
    assert len(state.history()) <= state.get_game().max_game_length()
    assert len(through_pettingzoo(record)) == 2


@pytest.mark.parametrize("players", range(2, 13))
@pytest.mark.parametrize(
    "changes",
    [{}, {"ending": "last-holding"}, {"ending": "last-holding", "empty_talon": "top-card"}],
    ids=str,
)
def test_rewards_agree_with_places_at_every_table_size(changes, players):
    record = play(
        Rules(any_table_size=True, **changes),
        [sharp, random] * (players // 2) + [sharp] * (players % 2),
        deal=players,
    )
    places = record.position.result.places
    expected = [
        sum((place < other) - (place > other) for other in places) / (players - 1) for place in places
    ]
    assert through_pettingzoo(record) == list(zip(expected, places, strict=True))
    assert through_openspiel(record).returns() == expected


def test_different_views_never_look_alike_so_an_observation_determines_the_legal_moves():
    for seed in range(12):
        positions = random_game(seed)[1][:600]
        rules, players = positions[0].rules, len(positions[0].talons)
        encoder, views = Encoder(rules, players), {position.view for position in positions}
        assert len({encoder.encode(view, players).tobytes() for view in views}) == len(views)
        assert len(set(map(describe, views))) == len(views)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"has_turned": True}, {"has_turned": False}),
        ({"idle_turns": 5}, {"idle_turns": 6}),
        ({"to_move": 1}, {"to_move": 2}),
        ({"out": [3, 4]}, {"out": [4, 3]}),
        ({"reserves": ["7C 8C 9C", "", "", ""]}, {"reserves": ["8C 7C 9C", "", "", ""]}),
        ({"centre": ["AS", "AH"]}, {"centre": ["AH", "AS"]}),
        ({"centre": ["AS 7C", "AH 7D"]}, {"centre": ["AH 7C", "AS 7D"]}),
        (
            {"talons": ["7C 8C", "...", "", ""], "turned_over": [1]},
            {"talons": ["8C 7C", "...", "", ""], "turned_over": [1]},
        ),
        ({"talons": ["7C", "...", "", ""]}, {"talons": ["7C 8C", "...", "", ""]}),
    ],
)
def test_situations_that_differ_in_one_detail_look_different(one, other):
    views = [arrange(**{"reserves": [""] * 4} | table).view for table in (one, other)]
    assert not np.array_equal(*(Encoder(Rules(), 4).encode(view, 1) for view in views))
    assert describe(views[0]) != describe(views[1])


def test_each_legal_move_has_an_action_of_its_own_whose_name_says_what_it_does():
    def name_of(position, move):
        if not move.card:
            return move
        top = position.reserves[position.to_move - 1][-1:]
        source = (
            "turned"
            if move.card == position.turned
            else "top"
            if move.card in top
            else f"covered-{move.card.suit}"
        )
        if move.pile:
            return f"{source}:c{move.pile}"
        away = (move.seat - position.to_move) % len(position.talons)
        return f"{source}:+{away}" if away else "keep"

    used = set()
    for seed in range(25):
        for position in random_game(seed)[1][:600]:
            names, actions = action_names(position.rules, len(position.talons)), legal_actions(position)
            assert tuple(actions.values()) == position.legal
            assert [names[action] for action in actions] == [
                name_of(position, move) for move in position.legal
            ]
            used |= {names[action] for action in actions}
    assert {"covered-S:c4", "top:+1", "turned:+2"} <= used
