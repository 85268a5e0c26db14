"""Real touches at coordinates, which wait for nothing, and the commands that a page sends."""

import json
import time


class Finger:
    """Made before the phone opens its table, so that it hears every frame of its sockets."""

    def __init__(self, phone):
        self.phone, self.page = phone, phone.page
        self._input = phone.context.new_cdp_session(phone.page)
        self._sent, self._taken, self._view = {}, 0, None
        phone.page.on("websocket", self._listen)

    def _listen(self, socket):
        socket.on("framesent", self._sending)
        socket.on("framereceived", self._receiving)

    def _sending(self, frame):
        message = json.loads(frame)
        if "id" in message and message["type"] != "hold_deal":
            self._sent[message["id"]] = message

    def _receiving(self, frame):
        if frame.startswith('{"type":"view"'):
            self._view = frame

    @property
    def view(self):
        return json.loads(self._view)["view"]

    def commands(self):
        """What the page has sent since this was last asked. A resent message counts once."""
        earlier, self._taken = self._taken, len(self._sent)
        return list(self._sent.values())[earlier:]

    def tap(self, x, y, again_after=None):
        """The touches carry their own times, so a busy machine can't turn a double tap into two taps."""
        start = time.time()
        self.touch(x, y, start)
        if again_after is not None:
            time.sleep(max(0, start + again_after - time.time()))
            self.touch(x + 2, y + 1, start + again_after)

    def touch(self, x, y, when):
        for type, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            touch = {"type": type, "touchPoints": points, "timestamp": when}
            self._input.send("Input.dispatchTouchEvent", touch)

    def double_tap(self, control, gap=0.2):
        control.click(trial=True)
        box = control.bounding_box()
        self.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, gap)
