"""The sentences that a table saves in its log. The keys are on disk, so only the wording may change."""

from teenpatti.base.phrase import say_saved

JOINS = say_saved("joins", "{name} joins the table.")
BOT_JOINS = say_saved("bot_joins", "{name}, a bot, joins the table.")
RENAMED = say_saved("renamed", "{old} is now called {name}.")
SITS_OUT = say_saved("sits_out", "{name} sits out.")
IS_BACK = say_saved("is_back", "{name} is back.")
LEAVES = say_saved("leaves", "{name} leaves the table.")
REMOVED = say_saved("removed", "The host removes {name}.")
SEAT_FREED = say_saved("seat_freed", "The host frees {name}’s seat for a new phone.")
RESEATED = say_saved("reseated", "The host changes the seating.")
NEW_HOST = say_saved("new_host", "{name} is now the host.")
STANDS_IN = say_saved("stands_in", "{name} is standing in as host.")
SAYS = say_saved("says", "{name}: {text}")

RULES_CHANGED = say_saved("rules_changed", "The host changes the house rules.")
SETTINGS_CHANGED = say_saved("settings_changed", "The host changes the table’s settings.")
PAUSED = say_saved("paused", "The game is paused.")
RESUMED = say_saved("resumed", "The game goes on.")
LOCKED = say_saved("locked", "The table is locked to newcomers.")
UNLOCKED = say_saved("unlocked", "The table is open again.")
PACKED_FOR = say_saved("packed_for", "The host packs for {name}, who sits out until they are back.")
TOPPED_UP = say_saved("topped_up", "{name} gets a top-up of {points}.")
TOP_UP_WAITS = say_saved("top_up_waits", "{name} will get a top-up of {points} when this round ends.")
EVENING_GOES_ON = say_saved("evening_goes_on", "The evening goes on.")
LAST_ROUND = say_saved("last_round", "This is the last round.")
EVENING_ENDED = say_saved("evening_ended", "The host ends the evening.")
NEW_EVENING = say_saved("new_evening", "A new evening begins. Everyone has {points}.")

DEALS = say_saved("deals", "Round {number}: {name} deals {variation}. The boot is {boot}.")
VARIATION_CHOSEN = say_saved("variation_chosen", "{name} chooses {variation} for the next round.")
BOOT_CALLED = say_saved(
    "boot_called", "{name} chooses {variation} for the next round, with a boot of {boot}."
)
DEALS_NEXT = say_saved("deals_next", "{name} deals next.")
SHOWS_CARDS = say_saved("shows_cards", "{name} shows their cards.")

OUT_OF_TIME = say_saved("out_of_time", "{name} runs out of time.")
MISSED_TURNS = say_saved("missed_turns", "{name} has missed two turns, and sits out.")
TIME_UP = say_saved("time_up", "Time is up.")
TIME_UP_LAST_ROUND = say_saved("time_up_last_round", "Time is up, so this is the last round.")

WINNER_NAMED = say_saved("winner_named", "The winner of a pot was named.")
UNDONE = say_saved("undone", "{name} undoes this: {what}")
REDONE = say_saved("redone", "{name} redoes this: {what}")
ROUND_CLEARED = say_saved("round_cleared", "The last round is cleared from the table.")
SEAT_GIVEN_BACK = say_saved("seat_given_back", "A phone gives back {name}’s seat.")
SCORED = say_saved("scored", "Round {number} is scored: {gains}.")
CORRECTED = say_saved("corrected", "Round {number} is corrected to: {gains}.")
