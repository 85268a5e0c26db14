// A cut-down Teen Patti on boardgame.io, in memory: bet or pack, with secret cards and no hand ranking.
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const DECK = [..."23456789TJQKA"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));

function deal(G, random) {
  const deck = random.Shuffle(DECK);
  G.pot = G.seats.length;
  G.seats.forEach((seat, index) => {
    seat.cards = deck.slice(index * 3, index * 3 + 3);
    seat.status = "seen";
    seat.points -= 1;
  });
  return G;
}

function finishIfOver(G, random) {
  const left = G.seats.filter((seat) => seat.status !== "packed");
  if (left.length > 1 && G.pot < 50) return;
  left[0].points += G.pot;
  deal(G, random);
}

const game = {
  name: "cards",
  disableUndo: true,
  setup: ({ ctx, random }) =>
    deal({ seats: ctx.playOrder.map((id) => ({ id, name: `Player ${id}`, points: 1_000_000 })) }, random),
  playerView: ({ G, playerID }) => ({
    ...G,
    seats: G.seats.map((seat) => (seat.id === playerID ? seat : { ...seat, cards: null })),
  }),
  moves: {
    play: ({ G, playerID, random }, move) => {
      const seat = G.seats[playerID];
      if (seat.status === "packed") return INVALID_MOVE;
      if (move === "pack") {
        seat.status = "packed";
      } else {
        seat.points -= 2;
        G.pot += 2;
      }
      return finishIfOver(G, random);
    },
  },
  turn: {
    maxMoves: 1,
    order: {
      first: () => 0,
      next: ({ G, ctx }) => {
        let next = ctx.playOrderPos;
        do next = (next + 1) % G.seats.length;
        while (G.seats[next].status === "packed");
        return next;
      },
    },
  },
};

Server({ games: [game], origins: false }).app.listen(Number(process.argv[2]), "127.0.0.1");
