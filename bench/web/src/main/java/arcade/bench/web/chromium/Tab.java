package arcade.bench.web.chromium;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** One page in a {@link Chromium}, with a keyboard, a mouse and a touch screen. */
public final class Tab implements AutoCloseable {
    private final Chromium browser;
    private final String target;
    private final String session;

    /** A place in CSS pixels. */
    public record Point(double x, double y) {}

    Tab(Chromium browser, String target, String session) {
        this.browser = browser;
        this.target = target;
        this.session = session;
        call("Page.enable", Map.of());
        call("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
    }

    public JsonNode call(String method, Map<String, ?> parameters) {
        return browser.call(session, method, parameters);
    }

    /** Returns the parameters of the protocol's events of one kind so far. */
    public List<JsonNode> events(String method) {
        return browser.events(session, method);
    }

    public Tab resize(int width, int height, double pixelRatio, boolean phone) {
        call("Emulation.setTouchEmulationEnabled", Map.of("enabled", phone, "maxTouchPoints", 5));
        call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", pixelRatio, "mobile", phone));
        return this;
    }

    /** Has a script run at the start of each page from now on. */
    public Tab beforeEachPage(String script) {
        call("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
        return this;
    }

    public Tab open(Object address) {
        call("Page.navigate", Map.of("url", address.toString()));
        return this;
    }

    /** Returns the value of a script, once that is no longer a promise. It is missing if the script throws. */
    public JsonNode evaluate(String script) {
        return call("Runtime.evaluate", Map.of("expression", script, "returnByValue", true, "awaitPromise", true))
                .path("result")
                .path("value");
    }

    /** Presses or releases a key, by its {@code KeyboardEvent.code} and what a layout makes of it. */
    public Tab key(String code, String key, boolean down) {
        sendKey(code, key, down).join();
        return this;
    }

    /** Releases each key without waiting for the page to take its press, or on a busy machine it would repeat. */
    public Tab tap(String... codes) {
        for (String code : codes) {
            CompletableFuture.allOf(sendKey(code, code, true), sendKey(code, code, false))
                    .join();
        }
        return this;
    }

    private CompletableFuture<JsonNode> sendKey(String code, String key, boolean down) {
        String text = down && key.length() == 1 ? key : "";
        return browser.send(
                session,
                "Input.dispatchKeyEvent",
                Map.of("type", down ? "keyDown" : "keyUp", "code", code, "key", key, "text", text));
    }

    /** Returns a place in the element that a selector finds, by fractions of its width and height. */
    public Point within(String selector, double across, double down) {
        JsonNode box = evaluate("document.querySelector('" + selector + "').getBoundingClientRect().toJSON()");
        if (box.path("width").asDouble() == 0) {
            throw new IllegalStateException("The page does not show " + selector);
        }
        return new Point(
                box.path("x").asDouble() + across * box.path("width").asDouble(),
                box.path("y").asDouble() + down * box.path("height").asDouble());
    }

    public Point middleOf(String selector) {
        return within(selector, 0.5, 0.5);
    }

    public Tab click(Point at) {
        return drag(List.of(at));
    }

    /** Presses the left button at the first place, moves through the others, and releases it at the last. */
    public Tab drag(List<Point> path) {
        mouse("mousePressed", path.get(0));
        path.stream().skip(1).forEach(at -> mouse("mouseMoved", at));
        mouse("mouseReleased", path.get(path.size() - 1));
        return this;
    }

    private void mouse(String type, Point at) {
        call("Input.dispatchMouseEvent", Map.of("type", type, "x", at.x, "y", at.y, "button", "left", "clickCount", 1));
    }

    /** Puts fingers down or moves them, or with none lifts them all. */
    public Tab touch(Point... fingers) {
        List<Map<String, ?>> points = new ArrayList<>();
        for (Point finger : fingers) {
            points.add(Map.of("id", points.size(), "x", finger.x, "y", finger.y));
        }
        call(
                "Input.dispatchTouchEvent",
                Map.of("type", points.isEmpty() ? "touchEnd" : "touchStart", "touchPoints", points));
        return this;
    }

    /** Returns the whole window as a PNG file. */
    public byte[] screenshot() {
        return Base64.getDecoder()
                .decode(call("Page.captureScreenshot", Map.of()).path("data").asText());
    }

    @Override
    public void close() {
        browser.call("", "Target.closeTarget", Map.of("targetId", target));
    }
}
