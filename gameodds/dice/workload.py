"""The cost of one pool, found by following the engine through its modifiers with sizes in place of weights."""

from gameodds.dice import cost
from gameodds.dice.bounds import Outline, dice_in, faces_of
from gameodds.dice.cost import Cost, Size, multisets
from gameodds.dice.keeping import window
from gameodds.dice.tree import Clamp, Count, Explode, Keep, Modifier

# After a separate explosion the later modifiers run on five dice: the two sides of the first, and three of the chain.
_BRANCHES = 5


class Workload:
    """Call `add` for each modifier in turn, then `finish`."""

    def __init__(self, fresh: Size, dice: float, precision: float) -> None:
        self.fresh, self.precision = fresh, precision
        # The pool as a keep finds it. An open kind of die can still show more than one face.
        self.die, self.dice, self.bits, self.spent = fresh, dice, dice * fresh.bits, Cost()
        self.hands = self.kinds = self.open_kinds = 1.0
        self.keeps: list[Keep] = []
        # One die after the last keep: how many dice it can become, in how many steps, and at what other cost.
        self.last, self.brood, self.links, self.branches, self.per_die = fresh, 1, 0, 1, Cost()

    def add(self, modifier: Modifier, outline: Outline, *, sorted_later: bool) -> None:
        """`outline` is the pool after the modifier."""
        if isinstance(modifier, Keep):
            self.keeps.append(modifier)
            self.last = self.die._replace(bits=0)
        elif sorted_later:
            if self.keeps:
                self._list_kept_hands()
            self._change_hands(modifier, outline)
        else:
            self.last, work = self._changed(self.last, modifier, faces_of(outline).width, self.brood)
            self.per_die = self.per_die.then(work.times(self.branches))
            if isinstance(modifier, Explode) and not modifier.compound:
                depth = modifier.depth(self.precision)
                self.links += depth * self.branches
                self.brood *= depth + 1
                self.branches *= _BRANCHES

    def finish(self, width: float, count: Size) -> tuple[Size, Cost]:
        """The size and cost of a total that is `width` wide, where the number of dice is itself of size `count`."""
        worth = self.last
        if self.links:
            kept = window(int(self.dice), self.keeps).take if self.keeps else self.dice
            each = width / max(1, kept) + 1
            worth = Size(each, each, worth.bits)
            self.per_die = self.per_die.then(_chain(worth, self.links))
        size, work = self._kept_total(worth, width) if self.keeps else self._total(worth, width, count)
        work = self.spent.then(work)
        if count.bits == 0:
            return size, work
        size = size._replace(bits=size.bits + count.bits)
        mixing = cost.loop(size.outcomes * count.outcomes / 4, size)
        return size, work.times(count.outcomes).then(mixing, holding=size.memory * count.outcomes / 2)

    def _changed(self, die: Size, modifier: Modifier, width: float, brood: int = 1) -> tuple[Size, Cost]:
        """One die after a modifier, and the cost of changing it. It already stands for up to `brood` dice."""
        if isinstance(modifier, Count | Clamp):
            return Size(min(die.outcomes, width), width, die.bits), cost.loop(2 * die.outcomes, die)
        both = die.outcomes + self.fresh.outcomes
        depth = modifier.depth(self.precision) if isinstance(modifier, Explode) else 1
        grows = isinstance(modifier, Explode) and modifier.compound
        changed = Size(width if grows else min(width, both), width, die.bits + brood * depth * self.fresh.bits)
        splitting = cost.loop(30 + 2 * both, Size(both, width, die.bits))
        return changed, splitting.then(_chain(changed, depth)) if grows else splitting

    def _change_hands(self, modifier: Modifier, outline: Outline) -> None:
        before = self.die
        self.die, work = self._changed(before, modifier, faces_of(outline).width)
        self.spent = self.spent.then(work.times(self.kinds))
        plain = self.kinds == 1 and before is self.fresh
        if isinstance(modifier, Explode) and not modifier.compound:
            chains = self.hands * multisets(self.open_kinds + 1, self.dice)
            depth = modifier.pool_depth(self.dice, self.precision)
            varied = len(modifier.die.matching(modifier.on)) > 1
            self.bits += (self.dice + depth) * self.fresh.bits
            self.spent = self.spent.then(cost.hands(chains * (depth + 1), 2 * self.kinds + 2, self.bits))
            if plain and modifier.repeats and not modifier.penalty:  # the extra dice are of the same two kinds
                self.hands, self.kinds, self.open_kinds = self.dice + depth + 1, 2, 1 + varied
            else:
                self.hands = chains * (depth + 1)
                self.kinds += self.open_kinds + 2
                self.open_kinds += 1 + varied * (self.open_kinds + 1)
            self.dice = dice_in(outline).high
            self.die = self.die._replace(bits=before.bits)
            return
        self.bits += self.dice * (self.die.bits - before.bits)
        self.spent = self.spent.then(cost.hands(self.hands, self.kinds, self.bits))
        if not isinstance(modifier, Clamp):
            opened = len(modifier.die.matching(modifier.on)) if isinstance(modifier, Explode) else 1
            self.open_kinds = min(self.kinds, self.open_kinds + opened)

    def _sweep(self, result: Size) -> Cost:
        skip, take = window(int(self.dice), self.keeps)
        # A state is a hand less the dice placed so far, which are too few to have filled the window.
        states = self.hands * multisets(self.open_kinds + 1, min(skip + take, self.dice))
        states = min(states, multisets(self.kinds + 1, self.dice) * (take + 1))
        rounds = self.die.outcomes * self.open_kinds + self.kinds
        return cost.sweep(rounds * states * (1 + self.dice / 2 / self.kinds), states, self.kinds, result)

    def _list_kept_hands(self) -> None:
        faces, take = self.die.outcomes, window(int(self.dice), self.keeps).take
        hands = multisets(faces + (self.hands > 1), take)
        self.spent = self.spent.then(self._sweep(Size(hands, hands, self.bits + 8 * faces)))
        self.spent = self.spent.then(cost.hands(hands + faces, faces, self.bits))
        self.hands, self.kinds, self.open_kinds, self.dice, self.keeps = hands, faces, 0, take, []

    def _total(self, worth: Size, width: float, count: Size) -> tuple[Size, Cost]:
        gappy = worth.outcomes < worth.width and not self.links
        outcomes = min(width, multisets(worth.outcomes, self.dice) * count.outcomes) if gappy else width
        size = Size(outcomes, width, self.dice * worth.bits)
        return size, self.per_die.then(cost.power(worth, self.dice, size))

    def _kept_total(self, worth: Size, width: float) -> tuple[Size, Cost]:
        skip, take = window(int(self.dice), self.keeps)
        faces = self.die.outcomes
        size = Size(max(width, take * (worth.width - 1), worth.width), width, self.bits + take * worth.bits)
        size = size._replace(width=size.outcomes)
        scoring = self.per_die.times(faces)
        held = faces * worth.memory if worth.bits else 0
        if self.hands == self.kinds == 1 and not skip:
            return size, scoring.then(cost.horner(faces, take, size), held)
        return size, scoring.then(self._sweep(size), held + faces * worth.width * 8)


def _chain(worth: Size, links: int) -> Cost:
    """Following explosions, one extra die at a time."""
    return (
        cost.loop(15 + worth.width / 20, Size(1, 1, worth.bits))
        .then(cost.product(worth.width, worth.bits / 3))
        .times(links)
        .then(Cost(0, 5 * worth.memory))
    )
