"""People and bots at one keyboard, from a position to the end of the game or of their patience."""

import time
from dataclasses import replace

from rich.text import Text

from schrum.bots.seeds import chance_for, game_seed
from schrum.engine.events import Event
from schrum.engine.moves import PASS, Move
from schrum.errors import SchrumError
from schrum.players import HUMAN, bot_named
from schrum.records.record import Record
from schrum.terminal.board import board
from schrum.terminal.guide import show_rules
from schrum.terminal.keyboard import Keyboard, Keys, keyboard
from schrum.terminal.menu import HINT, QUIT, RULES, advice, chosen_move, menu
from schrum.terminal.screen import Screen
from schrum.terminal.seating import Seating
from schrum.terminal.stage import staged
from schrum.terminal.story import Story


class Sitting:
    def __init__(self, screen: Screen, record: Record, seating: Seating, pause: float) -> None:
        self._screen, self._seating, self._pause = screen, seating, pause
        self._begun = seating.noted_in(record)
        self._story = Story(screen, self._begun)
        self._position, self._moves = record.position, list(record.moves)
        self._hurry = False
        self.has_people = HUMAN in seating.seats

    @property
    def record(self) -> Record:
        """The game so far."""
        return replace(self._begun, moves=tuple(self._moves))

    def play(self) -> None:
        """Play to the end. Raises `EOFError` if the players leave before it."""
        self._story.heading()
        if self._position.to_move:
            self._screen.say(f"game.{self._begun.rules.game}.about")
            self._story.tell([Event("next", self._position.to_move)])
        with keyboard(needed=self.has_people) as keys:
            while seat := self._position.to_move:
                who = self._seating.seats[seat - 1]
                move = self._persons_move(keys) if who == HUMAN else self._bots_move(keys, who)
                self._position, events = self._position.step(move)
                self._moves.append(move)
                self._story.tell(events)
        self._story.ending(self._position.view)
        if self._begun.deal is not None:
            self._screen.say("terminal.deal", deal=self._begun.deal)

    def _bots_move(self, keys: Keyboard, name: str) -> Move:
        view = self._position.view
        chance = chance_for(game_seed(self._seating.seed, self._begun.deal or 0), len(self._moves))
        if not self._pause:
            return Move(bot_named(name)(view, chance))
        with staged(self._screen, board(self._screen, view, self._story.names)):
            due = time.monotonic() + self._pause
            move = Move(bot_named(name)(view, chance))
            # A key pressed while the bot thought must not play a person's next move.
            key = keys.wait(0 if self._hurry else max(0, due - time.monotonic()))
        if key is not None:
            self._hurry = True
            if key.lower() == QUIT:
                raise EOFError
        return move

    def _persons_move(self, keys: Keyboard) -> Move:
        screen, view, names = self._screen, self._position.view, self._story.names
        if view.legal == (PASS,):
            return PASS
        self._hurry = False
        table = [*board(screen, view, names), Text(), *menu(screen, view, names)]
        remark: list[Text] = []
        while True:
            with staged(screen, table + remark, printed=remark or table):
                typed = keys.read()
            if typed.lower() in (QUIT, "quit"):
                raise EOFError
            if typed.lower() == HINT:
                remark = advice(screen, view, names)
            elif typed == RULES:
                self._explain(keys)
                remark = []
            else:
                try:
                    return chosen_move(view, typed)
                except SchrumError as error:
                    key, values = error.sentence
                    remark = screen.lines(screen.text(key, **values), lead="  ")

    def _explain(self, keys: Keyboard) -> None:
        self._screen.show()
        show_rules(self._screen, self._position.rules)
        if isinstance(keys, Keys):  # The table would push the rules off the screen.
            prompt = self._screen.lines(self._screen.text("terminal.menu.go-on"))
            with staged(self._screen, prompt, printed=prompt):
                keys.read()
