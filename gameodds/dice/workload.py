"""The cost of one pool, found by following the engine through its modifiers with sizes in place of weights."""

from gameodds.dice import cost
from gameodds.dice.bounds import Group, Outline, after, dice_in, faces_of, total_of
from gameodds.dice.cost import Cost, Size, multisets
from gameodds.dice.keeping import window
from gameodds.dice.spans import Span, point
from gameodds.dice.tree import Clamp, Count, Explode, Keep, Modifier

# After a separate explosion the later modifiers run on five dice: the two sides of the first, and three of the chain.
_BRANCHES = 5


class Workload:
    """Call `add` for each modifier up to the last keep, then `finish` with the rest."""

    def __init__(self, faces: Span, fresh: Size, dice: float, precision: float) -> None:
        self.fresh_faces, self.fresh, self.precision = faces, fresh, precision
        self.faces, self.die = faces, fresh
        self.dice, self.bits = dice, dice * max(1, fresh.bits)
        self.hands = self.kinds = 1.0
        self.open_kinds, self.open_dice = 1.0, dice  # those that can still show more than one face
        self.keeps: list[Keep] = []  # since the last other modifier
        self.spent = Cost()

    def add(self, modifier: Modifier, outline: Outline) -> None:
        """`outline` is the pool after the modifier."""
        if isinstance(modifier, Keep):
            self.keeps.append(modifier)
            return
        if self.keeps:
            self._list_kept_hands()
        before, self.faces = self.die, faces_of(outline)
        self.die, work = self._changed(before, modifier, self.faces.width)
        self.spent = self.spent.then(work.times(self.kinds))
        if isinstance(modifier, Explode) and not modifier.compound:
            self._explode_hands(modifier, dice_in(outline).high, untouched=self.kinds == 1 and before is self.fresh)
            return
        self.bits += self.dice * (self.die.bits - before.bits)
        self.spent = self.spent.then(cost.hands(self.hands, self.kinds, self.bits))
        if not isinstance(modifier, Clamp):
            opened = len(modifier.die.matching(modifier.on)) if isinstance(modifier, Explode) else 1
            self.open_kinds, self.open_dice = min(self.kinds, self.open_kinds + opened), self.dice

    def finish(self, modifiers: tuple[Modifier, ...], width: float, count: Size) -> tuple[Size, Cost]:
        """The size and cost of a total that is `width` wide, where the number of dice is itself of size `count`."""
        worth, per_die = self._worth(modifiers)
        if self.keeps:
            size, work = self._kept_total(worth, per_die, width)
            work = self.spent.then(work)
        else:
            gappy = worth.outcomes < worth.width
            outcomes = min(width, multisets(worth.outcomes, self.dice) * count.outcomes) if gappy else width
            size = Size(outcomes, width, self.dice * worth.bits)
            work = per_die.then(cost.power(worth, self.dice, size))
        if count.bits == 0:
            return size, work
        size = Size(min(size.width, size.outcomes * count.outcomes), size.width, size.bits + count.bits)
        mixing = cost.loop(size.outcomes * count.outcomes / 4, size)
        return size, work.times(count.outcomes).then(mixing, holding=size.memory * count.outcomes / 2)

    def _changed(self, die: Size, modifier: Modifier, width: float, brood: int = 1) -> tuple[Size, Cost]:
        """One die after a modifier, and the cost of changing it. It already stands for up to `brood` dice."""
        if isinstance(modifier, Count | Clamp):
            return Size(min(die.outcomes, width), width, die.bits), cost.loop(2 * die.outcomes, die)
        both = die.outcomes + self.fresh.outcomes
        depth = modifier.depth(self.precision) if isinstance(modifier, Explode) else 1
        bits = die.bits + brood * depth * self.fresh.bits
        splitting = cost.loop(30 + 4 * both, Size(both, width, die.bits))
        if isinstance(modifier, Explode) and modifier.compound:
            grown = Size(width, width, bits)
            return grown, splitting.then(cost.chain(grown, depth))
        return Size(min(width, both), width, bits), splitting

    def _worth(self, modifiers: tuple[Modifier, ...]) -> tuple[Size, Cost]:
        """What one die adds to the total. A kept die shows a known face, so it starts with no bits."""
        die = Size(self.die.outcomes, self.die.width, 0 if self.keeps else self.die.bits)
        outline: Outline = [Group(self.faces, point(1))]
        work, brood, branches, links = Cost(), 1, 1, 0
        for modifier in modifiers:
            depth = modifier.depth(self.precision) if isinstance(modifier, Explode) else 1
            separate = isinstance(modifier, Explode) and not modifier.compound
            repeats = Span(0, (depth - 1) * (brood if separate else 1))
            outline = after(outline, modifier, self.fresh_faces, repeats, sorted_later=False)
            die, step = self._changed(die, modifier, faces_of(outline).width, brood)
            work = work.then(step.times(branches))
            if separate:
                links += depth * branches
                brood *= depth + 1
                branches *= _BRANCHES
        if links:
            width = total_of(outline).width
            die = Size(width, width, die.bits)
            work = work.then(cost.chain(die, links))
        return die, work

    def _explode_hands(self, explode: Explode, dice: float, *, untouched: bool) -> None:
        depth = explode.pool_depth(self.dice, self.precision)
        hands = self.hands * multisets(self.open_kinds + 1, self.open_dice) * (depth + 1)
        varied = len(explode.die.matching(explode.on)) > 1
        self.bits += (self.dice + depth) * self.fresh.bits
        self.spent = self.spent.then(cost.hands(hands, 2 * self.kinds + 2, self.bits))
        if untouched and explode.repeats and not explode.penalty:  # the extra dice are of the same two kinds
            self.hands, self.kinds, self.open_kinds = self.dice + depth + 1, 2, 1 + varied
        else:
            self.hands = hands
            self.kinds += self.open_kinds + 2
            self.open_dice = min(dice, self.open_dice + self.dice)
            self.open_kinds += 1 + varied * (self.open_kinds + 1)
        self.dice = dice
        if varied:
            self.open_dice = dice

    def _sweep(self, result: Size) -> Cost:
        skip, take = window(int(self.dice), self.keeps)
        # A state is a hand less the dice placed so far, which are too few to have filled the window.
        states = self.hands * multisets(self.open_kinds + 1, min(skip + take, self.open_dice))
        states = min(states, multisets(self.kinds + 1, self.dice) * (take + 1))
        rounds = self.die.outcomes * self.open_kinds + self.kinds
        choices = 1 + self.open_dice / 2 / max(1, self.open_kinds)
        return cost.sweep(rounds * states * choices, states, self.kinds, result)

    def _list_kept_hands(self) -> None:
        faces, take = self.die.outcomes, window(int(self.dice), self.keeps).take
        hands = multisets(faces + (self.hands > 1), take)
        self.spent = self.spent.then(self._sweep(Size(hands, hands, self.bits + 8 * faces)))
        self.spent = self.spent.then(cost.hands(hands + faces, faces, self.bits))
        self.hands, self.kinds, self.dice, self.keeps = hands, faces, take, []
        self.open_kinds = self.open_dice = 0

    def _kept_total(self, worth: Size, per_die: Cost, width: float) -> tuple[Size, Cost]:
        skip, take = window(int(self.dice), self.keeps)
        faces, bits = self.die.outcomes, self.bits + take * worth.bits
        best_of_equals = self.hands == self.kinds == 1 and skip == 0
        if best_of_equals and take == 1:
            size = Size(min(width, worth.outcomes), width, bits)
            best = cost.loop(faces, Size(faces, self.die.width, bits), bits)
            return size, best.then(per_die.times(1 + bits / 3000), 4 * max(size.memory, best.memory / 3))
        width = max(width, take * (worth.width - 1), worth.width)
        size, scoring = Size(width, width, bits), per_die.times(faces)
        held = faces * worth.memory if worth.bits else 0
        if best_of_equals:
            # Where a kept die is rolled again, its score is a polynomial whose powers cost more products.
            return size, scoring.then(cost.horner(faces, take, size).times(3 if worth.bits else 1), held)
        return size, scoring.then(self._sweep(size), held + faces * worth.width * 8)
