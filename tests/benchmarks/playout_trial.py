"""The baseline of the play-out's benchmark: a first trial of its method, with nine roles wired in."""

# ruff: noqa: B905

from collections import defaultdict

import numpy as np

Seats = np.uint32  # One bit a player, and one number a game. A single player is a set too, and nobody is 0.
NOBODY = Seats(0)
size = np.bitwise_count
TOWN, MAFIA = 0, 1
MAFIA_ROLES = ("goon", "rb", "gf")
POWERS = ("cop", "doc", "vig", "hunter")
KEYS = 1 << 13
ROUNDS, BATCH, SCORED = 30, 12_000, 60_000

NTH_MEMBER = np.zeros((1 << 13, 16), Seats)
_rest = np.arange(1 << 13, dtype=Seats)
for _n in range(13):
    NTH_MEMBER[:, _n] = _rest & (~_rest + Seats(1))
    _rest ^= NTH_MEMBER[:, _n]


class Decision:
    """One kind of choice. For each situation: how often each option is taken, was tried, and won."""

    def __init__(self, side, options):
        self.side = side
        self.habit = np.full((options, KEYS), 1 / options, "f4")
        self.tried, self.won = np.zeros((2, options, KEYS), "f4")
        self.offered = np.zeros((options, KEYS), bool)

    def learn(self, keys, options, wins, step):
        cells, shape = options.astype(int) * KEYS + keys, self.habit.shape
        memory = 1 - min(1, 3 * step)
        self.tried = memory * self.tried + np.bincount(cells, minlength=self.habit.size).reshape(shape)
        self.won = memory * self.won + np.bincount(cells, wins, self.habit.size).reshape(shape)
        visits = self.tried.sum(0) + 1e-9
        surplus = self.won - self.tried * self.won.sum(0) / visits
        # A rare situation borrows from what the option is worth in all situations.
        overall = surplus.sum(1) / ((self.tried * (1 - self.tried / visits)).sum(1) + 20)
        advantage = (surplus + 10 * overall[:, None]) / (self.tried + 10)
        advantage[
            ~self.offered & self.offered.any(0)
        ] = -1  # An option that was never open must not soak up the weight.
        best = np.exp(np.maximum(200 * (advantage - advantage.max(0)), -30))
        self.habit += step * (best / best.sum(0) - self.habit)  # Averaging stops the two sides chasing each other.


class Learner:
    def __init__(self, random):
        self.random, self.decisions, self.depth = random, {}, 8

    def start(self, games, exploring):
        """An exploring game makes one choice at random. Only that choice and later ones are learnt from."""
        self.made, self.log = np.zeros(games, "i2"), defaultdict(list)
        self.whim = (self.random.random(games) ** 1.5 * self.depth).astype("i2") if exploring else self.made - 1

    def choose(self, side, name, key, allowed, asked):
        chosen, games = np.full(asked.shape, -1, "i1"), np.flatnonzero(asked)
        if not games.size:
            return chosen
        if name not in self.decisions:
            self.decisions[name] = Decision(side, len(allowed))
        keys, made, whim = key[games], self.made[games], self.whim[games]
        self.made[games] += 1
        total, edges = 0, []
        for habit, offered, may in zip(self.decisions[name].habit, self.decisions[name].offered, allowed):
            may = may if may is True else may[games]
            offered[keys[may]] = True
            total = total + np.where(made == whim, 1, habit.take(keys)) * may
            edges.append(total)
        draw = self.random.random(games.size, "f4") * total
        chosen[games] = sum(draw >= edge for edge in edges[:-1])
        fair = made >= whim
        self.log[name].append((games[fair], keys[fair], chosen[games[fair]]))
        return chosen

    def learn(self, town_won, step):
        self.depth = 1.2 * self.made.mean()
        for name, rows in self.log.items():
            games, keys, options = map(np.concatenate, zip(*rows))
            decision = self.decisions[name]
            decision.learn(keys, options, town_won[games] == (decision.side == TOWN), step)


class Games:
    def __init__(self, roles, count, learner, reads):
        self.roles, self.choose, self.random, self.later_reads = roles, learner.choose, learner.random, reads
        self.mafia = self.seats(*MAFIA_ROLES)
        self.alive = np.full(count, Seats((1 << len(roles)) - 1))
        self.town, self.guilty = self.alive[0] ^ self.mafia, self.mafia ^ self.seats("gf", "miller")
        self.holders = [(role, Seats(1 << seat)) for seat, role in enumerate(roles) if role in POWERS]
        self.holders += [("mason", self.seats("mason"))] * ("mason" in roles)
        self.cleared = np.full(count, self.seats("ic"))
        self.claimed, self.exposed = np.zeros((2, count), Seats)
        self.notes = {seats: np.zeros(count, Seats) for _, seats in self.holders}
        self.playing, self.stalled, self.reads = np.ones(count, bool), np.zeros(count, bool), 1

    def play(self):
        while self.undecided().any():
            self.day()
            self.reads = self.later_reads
            self.night()
        return self.alive & self.mafia == 0

    def seats(self, *roles):
        return Seats(sum(1 << seat for seat, role in enumerate(self.roles) if role in roles))

    def chance(self):
        return self.random.random(self.alive.shape, "f4")

    def pick(self, seats):
        nth, low = (self.chance() * size(seats)).astype(Seats), seats & Seats(8191)
        high = nth >= size(low)
        return NTH_MEMBER.take(np.where(high, seats >> 13, low) << 4 | (nth - size(low) * high) & 15) << high * Seats(
            13
        )

    def suspect(self, seats):
        if self.reads == 1:
            return self.pick(seats)
        weight = size(seats & self.mafia) * np.float32(self.reads)
        return self.pick(
            seats & np.where(self.chance() * (weight + size(seats & self.town)) < weight, self.mafia, self.town)
        )

    def undecided(self):
        mafia = size(self.alive & self.mafia)
        self.playing &= (mafia > 0) & (2 * mafia < size(self.alive))
        return self.playing

    def situation(self, private=0):
        """What everybody knows, and what the chooser knows besides, hashed."""
        key = size(self.alive).astype(Seats)
        for seats in self.mafia, self.cleared, self.exposed, self.seats("rb"):
            key = key * Seats(31) + size(self.alive & seats)
        for _, seats in self.holders:
            key = key * Seats(3) + (self.alive & seats != 0) + (self.alive & seats & self.claimed != 0)
        return (key * Seats(37) + private) * Seats(2654435761) >> Seats(19)

    def hidden(self, seats):
        return self.alive & seats & ~self.claimed

    def liars(self):
        return self.alive & self.mafia & ~self.exposed

    def can_dispute(self, seats):
        return size(self.liars()) >= size(self.hidden(seats))

    def reveal(self, seats, where):
        self.claimed |= seats * where
        self.cleared |= (seats | self.notes[seats] & ~self.guilty) * where
        self.exposed |= (self.notes[seats] & self.guilty) * where

    def settle(self, seats, liar, liar_falls, holder_falls):
        where, holders = liar_falls | holder_falls, self.hidden(seats)
        if not where.any():
            return
        liars = liar * where
        for others in range(1, int(size(seats))):
            liars |= self.pick(self.liars() & ~liars) * (where & (size(holders) > others))
        self.out |= liar * liar_falls | (holders & (~holders + Seats(1))) * holder_falls
        self.exposed |= liars
        self.reveal(seats, where)
        self.voting &= ~where

    def day(self):
        self.voting, self.out = self.undecided().copy(), np.zeros_like(self.alive)
        for _, seats in self.holders:
            self.reveal(seats, self.alive & seats & self.claimed != 0)
        for role, seats in self.holders:
            self.claim(role, seats)
        caught = self.voting & (self.alive & self.exposed != 0)
        self.out |= self.suspect(self.alive & self.exposed) * caught
        self.voting &= ~caught
        skipped = np.zeros_like(caught)
        while self.voting.any():
            skipped |= self.vote()
        for _, seats in self.holders:
            self.reveal(seats, (self.out & seats != 0) & (seats != self.seats("mason")))
        self.die(self.out)
        self.stalled = skipped

    def claim(self, role, seats):
        may = self.voting & (self.hidden(seats) != 0) & ((role == "cop") | (self.alive & self.exposed == 0))
        if not may.any():
            return
        notes = self.notes[seats] & self.alive
        found = notes & self.guilty & ~self.exposed
        key = self.situation(size(notes & ~self.cleared))
        speaks = (self.choose(TOWN, ("speak", seats), key, [True, True], may & (found == 0)) == 1) | may & (found != 0)
        key, may = self.situation(speaks * Seats(1) + (found != 0)), may & (speaks | (role == "cop"))
        disputed = self.choose(MAFIA, ("dispute", seats), key, [True, True], may & self.can_dispute(seats)) == 1
        liar = np.where(found & self.mafia != 0, found & self.mafia, self.pick(self.liars()))
        seen_through = self.chance() * (1 + self.reads) < self.reads
        self.settle(seats, liar, disputed & seen_through, disputed & ~seen_through)
        self.reveal(seats, speaks & ~disputed)

    def vote(self):
        """Draw blind, draw and hear a claim, or skip. A claim that stands starts the vote again."""
        key, never = self.situation(), np.zeros_like(self.voting)
        move = self.choose(TOWN, "vote", self.situation(self.stalled), [True, True, ~self.stalled], self.voting)
        self.voting &= move != 2
        pool = self.alive & ~self.cleared
        drawn, again = self.suspect(np.where(pool == 0, self.alive, pool)) * self.voting, never
        fakes = [(self.hidden(seats) != 0) & self.can_dispute(seats) for _, seats in self.holders]
        fake = self.choose(MAFIA, "fake", key, [True, *fakes], (move == 1) & (drawn & self.mafia != 0)) if fakes else 0
        for number, (_, seats) in enumerate(self.holders, 1):
            self.settle(seats, drawn, fake == number, never)
            holder = (move == 1) & self.voting & (drawn & self.hidden(seats) != 0)
            disputed = self.choose(MAFIA, ("counter", seats), key, [True, True], holder & self.can_dispute(seats)) == 1
            self.settle(seats, self.pick(self.liars()), never, disputed)
            self.reveal(seats, holder & ~disputed)
            again = again | holder & ~disputed
        self.out |= drawn * (self.voting & ~again)
        self.voting = again
        return move == 2

    def aim(self, side, name, asked, classes, pick):
        allowed = [True if seats is NOBODY else seats != 0 for seats in classes]
        chosen = self.choose(side, name, self.situation(), allowed, asked)
        return pick(sum(seats * (chosen == number) for number, seats in enumerate(classes)).astype(Seats))

    def die(self, seats):
        dead, self.alive = seats & self.alive, self.alive & ~seats
        for role, hunter in self.holders:
            if role == "hunter" and (fires := (dead & hunter != 0) & (self.alive & self.mafia != 0)).any():
                classes = [NOBODY, self.alive & self.exposed, self.alive & ~self.cleared]
                self.die(self.aim(TOWN, ("revenge", hunter), fires, classes, self.suspect))

    def night(self):
        alive = self.alive * self.undecided()
        public = [alive & seats & self.claimed for role, seats in self.holders if role in POWERS]
        cleared = alive & self.cleared & self.town & ~(self.seats(*POWERS) & self.claimed)
        pool, blocked, guarded = alive & ~self.cleared & ~self.exposed, NOBODY, NOBODY
        if "rb" in self.roles:
            blocked = self.aim(
                MAFIA, "block", alive & self.seats("rb") != 0, [NOBODY, *public, pool & self.town], self.pick
            )
        classes = [*public, cleared, pool & self.town, alive & self.exposed & self.town]
        shot = self.aim(MAFIA, "kill", self.playing, classes, self.pick)
        for role, seat in self.holders:
            acts = alive & seat & ~blocked != 0
            if role == "doc":
                classes = [NOBODY, *(seats & ~seat for seats in [*public, cleared, pool])]
                guarded = guarded | self.aim(TOWN, ("guard", seat), acts, classes, self.pick)
            if role == "vig":
                shot |= self.aim(
                    TOWN, ("shoot", seat), acts, [NOBODY, alive & self.exposed, pool & ~seat], self.suspect
                )
            if role == "cop":  # As in the exact model, a check on a hidden role is wasted.
                self.notes[seat] |= self.pick(pool & ~seat & ~self.notes[seat]) * acts & ~self.seats(*POWERS, "mason")
        self.stalled &= shot & ~guarded == 0
        self.die(shot & ~guarded)


def town_wins(town, mafia, roles, reads=1, seed=0):
    with_mafia = sum(role in MAFIA_ROLES for role in roles)
    roles = [*roles, *["vt"] * (town - len(roles) + with_mafia), *["goon"] * (mafia - with_mafia)]
    learner = Learner(np.random.default_rng(seed))
    for done in range(ROUNDS):
        learner.start(BATCH, exploring=True)
        learner.learn(Games(roles, BATCH, learner, reads).play(), step=2.5 / (done + 4.5))
    learner.start(SCORED, exploring=False)
    return Games(roles, SCORED, learner, reads).play().mean()
