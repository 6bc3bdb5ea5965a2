package arcade.web.client;

import arcade.api.Event;
import arcade.runtime.stream.StreamReader;
import arcade.runtime.stream.ViewerMessage;
import org.teavm.jso.JSExport;

/** The page of the web display: it shows a cabinet's stream, and sends its input there. */
public final class Viewer extends Client {
    private final StreamReader stream = new StreamReader(mixer);
    private boolean pad;

    private Viewer() {}

    @JSExport
    public static Viewer start() {
        return new Viewer();
    }

    /** Called each time the socket has opened. */
    @JSExport
    public void connect() {
        send(stream.connect());
        forgetPads();
    }

    @JSExport
    public void disconnect() {
        mixer.setPaused(true);
    }

    @JSExport
    public void receive(byte[] message) {
        stream.read(message);
        if (pad != stream.isPad()) {
            pad = !pad;
            Glue.pad(pad);
        }
        show(stream.scene(), stream.isTextEntry(), stream.buttons());
        stream.report().ifPresent(Viewer::send);
    }

    @Override
    protected void accept(Event event) {
        send(ViewerMessage.of(event));
    }

    @Override
    protected void update(double millis) {
        stream.report().ifPresent(Viewer::send);
    }

    private static void send(ViewerMessage message) {
        Glue.send(message.encode());
    }
}
