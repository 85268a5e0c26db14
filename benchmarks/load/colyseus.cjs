// The game of boardgame.cjs on Colyseus, in memory. Each move is sent at once, as a patch to each seat's view.
const { Room, Server } = require("@colyseus/core");
const { schema, StateView, t } = require("@colyseus/schema");
const { WebSocketTransport } = require("@colyseus/ws-transport");

const SEATS = 6;
const DECK = [..."23456789TJQKA"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));

const Seat = schema({ name: t.string(), status: t.string(), points: t.number(), cards: t.string().view() }, "Seat");
const Table = schema({ seats: t.array(Seat), pot: t.number(), toAct: t.number(), turn: t.number() }, "Table");

class Cards extends Room {
  onCreate() {
    this.patchRate = null; // or a move would wait up to 50 ms for the next patch
    this.state = new Table({ toAct: 0, turn: 0 });
    for (let seat = 0; seat < SEATS; seat++) {
      this.state.seats.push(new Seat({ name: `Player ${seat}`, points: 1_000_000 }));
    }
    this.deal();
    this.onMessage("play", (client, move) => this.play(client, move));
  }

  onJoin(client, { seat }) {
    client.userData = { seat };
    client.view = new StateView();
    client.view.add(this.state.seats[seat]);
  }

  deal() {
    const deck = [...DECK];
    const draw = () => deck.splice(Math.floor(Math.random() * deck.length), 1)[0];
    this.state.pot = SEATS;
    for (const seat of this.state.seats) {
      seat.cards = `${draw()} ${draw()} ${draw()}`;
      seat.status = "seen";
      seat.points -= 1;
    }
  }

  play(client, move) {
    const { state } = this;
    if (client.userData.seat !== state.toAct) return client.leave();
    const seat = state.seats[state.toAct];
    if (move === "pack") {
      seat.status = "packed";
    } else {
      seat.points -= 2;
      state.pot += 2;
    }
    const left = state.seats.filter((one) => one.status !== "packed");
    if (left.length === 1 || state.pot >= 50) {
      left[0].points += state.pot;
      this.deal();
    }
    do state.toAct = (state.toAct + 1) % SEATS;
    while (state.seats[state.toAct].status === "packed");
    state.turn += 1;
    return this.broadcastPatch();
  }
}

// No pings, since the load generator reads nothing while another server has its turn.
const server = new Server({ transport: new WebSocketTransport({ pingInterval: 0 }), greet: false });
server.define("cards", Cards);
server.listen(Number(process.argv[2]), "127.0.0.1");
