"""Building each viewer's view. Cards come only through the round's own `view`."""

from typing import Any

from msgspec.structs import asdict, replace

from teenpatti.base.call_link import host_name
from teenpatti.base.errors import TeenPattiError
from teenpatti.base.phrase import Phrase
from teenpatti.bots import RIVALS
from teenpatti.game.cards import HIDDEN, Cards
from teenpatti.game.hands.best_hand import Hand, best_hand
from teenpatti.game.round.pots import split_pot
from teenpatti.game.round.round import Round
from teenpatti.game.round.view import View, view_of
from teenpatti.game.text.story import tell_comparison, tell_ending, tell_step, tell_winners
from teenpatti.game.variations import plan_of
from teenpatti.table import calling, queries
from teenpatti.table.change import Context
from teenpatti.table.commands.guards import need_dealable
from teenpatti.table.commands.ownership import take_over_at
from teenpatti.table.scores.standings import standings
from teenpatti.table.state import Member, PlayerId, Table
from teenpatti.table.timers import deadline
from teenpatti.table.views.betting import only_betting
from teenpatti.table.views.parts import hand_view, settings_view, status_of, variation_view, with_cards
from teenpatti.table.views.types import (
    CallView,
    HandView,
    OwnPart,
    PotView,
    QuestionView,
    RequestView,
    Result,
    SeatView,
    TableGroup,
    TableView,
)
from teenpatti.table.vocabulary import Absence


class Views:
    """All the views of one table at one moment: the `public` one, and each viewer's own part to lay on it."""

    def __init__(self, table: Table, context: Context) -> None:
        self._table = table
        self._members = queries.seated(table)
        self._index = {member.id: index for index, member in enumerate(self._members)}
        self._at = [self._index[player] for player in table.evening.players]
        self._round_seats = {player: seat for seat, player in enumerate(table.evening.players)}
        self._live = table.live_round
        self._call = CallView(table.call, host_name(table.call)) if table.call else None
        self._online = context.online
        self._hands: dict[Cards, HandView] = {}
        self._own_parts: dict[tuple[PlayerId | None, bool], OwnPart] = {}
        self.public = self._watching(context)

    def follow(self, table: Table, context: Context) -> bool:
        """Go on to a later moment if there has been only betting since, and say whether.

        The seats and own parts that it hasn't touched stay the same objects.
        """
        before, live = self._live, table.live_round
        if not (before and live and context.online == self._online and only_betting(self._table, table)):
            return False
        self._table, self._live = table, live
        known, seats, was_to_act = view_of(live, None), self.public.seats.copy(), self.public.to_act
        moved = {
            at for at, old, new in zip(self._at, before.players, live.players, strict=True) if old is not new
        }
        for at in moved:
            seats[at] = self._seat(self._members[at], known, context)
        self.public = replace(self.public, seats=seats, **self._betting(known, context))
        touched = {was_to_act, self.public.to_act, *moved}
        self._own_parts = {
            viewer: own
            for viewer, own in self._own_parts.items()
            if own.round is None and own.you not in touched and moved.isdisjoint(own.seats)
        }
        return True

    def of(self, player: PlayerId | None) -> TableView:
        """A player's view, or for None, a watcher's."""
        own = self.own_part(player, True)
        seats = [own.seats.get(at, seat) for at, seat in enumerate(self.public.seats)]
        return replace(self.public, **asdict(own) | {"seats": seats})

    def own_part(self, player: PlayerId | None, with_round: bool) -> OwnPart:
        own = self._own_parts.get((player, with_round))
        if own is None:
            own = self._own_parts[player, with_round] = self._own_part(player, with_round)
        return own

    def _own_part(self, player: PlayerId | None, with_round: bool) -> OwnPart:
        table, public = self._table, self.public
        round, known, seats = table.evening.round, public.round, {}
        if player is None:
            return OwnPart(None, None, (), {}, known if with_round else None, None, False, public.call)
        you, seat, withheld = self._index.get(player), self._round_seats.get(player), False
        if round and known and you is not None and seat is not None:
            shown, member = known.cards, self._members[you]
            if member.trusted_with(table.evening.deal):
                known = view_of(round, seat)
            else:
                known, withheld = _without_cards(table, round, member, seat), table.cards == "dealt"
            for other, at in enumerate(self._at):
                if known.cards[other] != shown[other]:
                    seats[at] = with_cards(public.seats[at], known, other, self._hands)
        offers = known.offers if known else ()
        sideshow = self._sideshow(player, known) if known and known.comparisons else None
        return OwnPart(
            you, player, offers, seats, known if with_round else None, sideshow, withheld, self._call
        )

    def _watching(self, context: Context) -> TableView:
        table, at, group = self._table, self._at, self._table.group
        evening, round, live = table.evening, table.evening.round, self._live
        known = round.view() if round else None
        rules = live.rules if live else calling.next_rules(table)
        view = TableView(
            table=table.code,
            cards=table.cards,
            phase="playing",
            you=None,
            your_id=None,
            host=table.host,
            owner=table.owner,
            requests=tuple(RequestView(asked.id, asked.name, asked.player) for asked in table.requests),
            queue=tuple(RequestView(guest.id, guest.name) for guest in table.queue),
            group=TableGroup(group.code, group.title, group.number, group.held) if group else None,
            watchers_chat=queries.watchers_may_chat(table),
            # A locked table's watchers may be strangers, and the link would let them into the call.
            call=None if table.locked else self._call,
            dealer=at[round.dealer] if round else None,
            boot=rules.boot,
            pot_limit=rules.pot_limit,
            board=round.board if round else (),
            offers=(),
            seats=[self._seat(member, known, context) for member in self._members],
            evening=evening.number,
            played=evening.played,
            lines=evening.line_count,
            last_round=queries.is_last_round(table),
            variation=variation_view(round.variation, round.board)
            if round
            else variation_view(evening.variation),
            settings=settings_view(table.settings),
            paused=table.paused,
            locked=table.locked,
            coach=queries.has_coach(table),
            alone=queries.is_alone(table),
            bots_show=queries.bots_will_show(table),
            can_undo=table.undo_depth > 0,
            undoes=table.undoes,
            redoes=table.redoes,
            **self._betting(known, context),
        )
        if live is None:
            return self._between_rounds(view)
        if table.cards == "real":
            return replace(view, offers_to_act=live.offers(), question=self._question(live))
        return view

    def _betting(self, known: View | None, context: Context) -> dict[str, Any]:
        """The public fields that betting changes, other than the seats."""
        table, live, at = self._table, self._live, self._at
        return {
            "turn": table.turn,
            "to_act": None if live is None or live.to_act is None else at[live.to_act],
            "asker": None if live is None or live.asker is None else at[live.asker],
            "pot": live.pot if live else 0,
            "stake": live.stake if live else calling.next_rules(table).boot,
            "pots": self._pots(known) if known else (),
            "round": known,
            "deadline": deadline(table, context),
            "take_over_at": take_over_at(table, replace(context, awake_since=0)),  # the same after a restart
        }

    def _seat(self, member: Member, known: View | None, context: Context) -> SeatView:
        table, seat = self._table, self._round_seats.get(member.id)
        player = None if known is None or seat is None else known.players[seat]
        points = player.points if player and self._live else queries.points_of(table, member.id)
        absent: Absence | None = None
        if member.status != "playing":
            absent = member.status
        elif points < table.settings.rules.boot and not (player and self._live):
            absent = "no_points"
        view = SeatView(
            member.id,
            member.name,
            status_of(player) if player else absent or "waiting",
            points,
            None,
            None,
            member.bot and RIVALS.get(member.bot, member.bot),
            member.id in context.online,
            member.token_hash is None and member.bot is None,
            absent,
            player.paid if player else 0,
            player.won if player else 0,
            top_up_waiting=table.evening.top_ups_waiting.get(member.id, 0),
            face=table.faces.get(member.id),
            program=member.program,
            rival=member.bot if member.bot in RIVALS else None,
        )
        # Face-up cards come first, so a hidden first card means that none is known.
        if known is None or seat is None or known.cards[seat][0] == HIDDEN:
            return view
        return with_cards(
            view if HIDDEN in known.cards[seat] else replace(view, showing=True), known, seat, self._hands
        )

    def _pots(self, known: View) -> tuple[PotView, ...]:
        if self._live and all(player.all_in_pot is None for player in known.players):
            return (PotView(known.pot, []),)
        pots = known.pots or split_pot(known.players, known.pot)
        return tuple(PotView(pot.points, [self._at[seat] for seat in pot.winners]) for pot in pots)

    def _question(self, round: Round) -> QuestionView | None:
        question = round.question
        if question is None:
            return None
        points = (
            split_pot(round.players, round.pot)[question.pot].points if question.kind == "showdown" else 0
        )
        return QuestionView(
            question.kind, [self._at[seat] for seat in question.seats], question.pot, points, question.worst
        )

    def _between_rounds(self, view: TableView) -> TableView:
        table, known = self._table, view.round
        end, dealer, settings = queries.evening_end(table), queries.next_dealer(table), table.settings
        no_deal = result = None
        try:
            need_dealable(table)
        except TeenPattiError as error:
            no_deal = error.phrase
        if known:
            names = queries.round_names(table)
            hands = self._picked_hands(known) if known.ending != "last_in" else None
            outcome = known.comparisons[-1].outcome if known.ending != "last_in" else ()
            shown = [self._at[seat] for group in outcome for seat in group]
            turned_up = bool(table.evening.round and table.evening.round.volunteered)
            reasons = tell_ending(known, names, hands, name_hands=False, turned_up=turned_up)
            result = Result(shown, tell_winners(known.pots, names), reasons)
            view = self._with_picked(view, known) if hands else view
        return replace(
            view,
            phase="over" if end else "between" if table.evening.played else "lobby",
            result=result,
            next_dealer=self._index[dealer.id] if dealer else None,
            next_variation=variation_view(table.evening.variation),
            choices=[*map(variation_view, calling.playable(table, calling.players_expected(table)))]
            if settings.variation_choice == "dealer"
            else None,
            called_by=table.evening.called_by,
            boot_choices=calling.boot_choices(table),
            no_deal=no_deal,
            end=end,
            standings=standings(table),
        )

    def _picked_hands(self, known: View) -> dict[int, Hand] | None:
        picked = self._table.evening.picked
        if picked is None:
            return None
        plan, a23 = plan_of(known.variation), known.rules.a23
        return {seat: best_hand(cards, plan, picked.board, a23) for seat, cards in picked.cards.items()}

    def _with_picked(self, view: TableView, known: View) -> TableView:
        picked, seats = self._table.evening.picked, view.seats.copy()
        assert picked is not None
        for seat, cards in picked.cards.items():
            hand = hand_view(cards, known.variation, picked.board, known.rules.a23)
            seats[self._at[seat]] = replace(seats[self._at[seat]], cards=cards, hand=hand)
        return replace(
            view, seats=seats, board=picked.board, variation=variation_view(known.variation, picked.board)
        )

    def _sideshow(self, player: PlayerId, known: View) -> list[Phrase] | None:
        """The viewer's latest sideshow explained. With real cards, whoever picked them is told too."""
        picked, last = self._table.evening.picked, known.comparisons[-1]
        if picked and last.kind == "sideshow" and (picked.by == player or known.you in last.seats):
            if not self._has_own_phone(player):
                beaten = next(step for step in reversed(known.history) if step.move == "beaten")
                return [tell_step(beaten, queries.round_names(self._table))]
            return tell_comparison(known, last, queries.round_names(self._table), self._picked_hands(known))
        for comparison in reversed(known.comparisons):
            if comparison.kind == "sideshow" and known.you in comparison.seats:
                return tell_comparison(known, comparison, queries.round_names(self._table)) or None
        return None

    def _has_own_phone(self, player: PlayerId) -> bool:
        """Whether one person has held this phone since the deal. The host's is shared by all who lack one."""
        table = self._table
        holders = (player, *table.evening.players) if player == table.host else (player,)
        return all(
            member.token_hash is not None and member.trusted_with(table.evening.deal)
            for member in table.members
            if member.id in holders
        )


def round_view(table: Table, player: PlayerId) -> View | None:
    """The round on the table, as the holder of this player's token may know it."""
    round, seat, member = table.evening.round, queries.round_seat(table, player), table.member(player)
    if round is None or seat is None or member is None:
        return round.view() if round else None
    return (
        round.view(seat)
        if member.trusted_with(table.evening.deal)
        else _without_cards(table, round, member, seat)
    )


def _without_cards(table: Table, round: Round, member: Member, seat: int) -> View:
    """The round for a seat that has changed phones since the deal."""
    barred = queries.barred_moves(table, member)
    offers = tuple(offer for offer in round.offers(seat) if offer.move not in barred)
    return replace(round.view(), you=seat, offers=offers)
