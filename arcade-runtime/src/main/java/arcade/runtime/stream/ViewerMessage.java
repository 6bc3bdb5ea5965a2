package arcade.runtime.stream;

import arcade.api.Event;
import arcade.api.FocusEvent;
import arcade.api.PadButton;
import arcade.api.PadEvent;
import arcade.runtime.wire.In;
import arcade.runtime.wire.Out;
import arcade.runtime.wire.RunCodec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * What a viewer sends.
 *
 * @param shown how many messages it has dealt with since its last
 * @param wanted the blocks of long sounds that it is coming to
 * @param kept in its first message, the digests of the assets that it still has from an earlier connection
 */
public record ViewerMessage(int shown, List<Event> events, List<Block> wanted, List<Long> kept) {
    /** So many digests fit in one message. */
    static final int MAX_KEPT = 400;

    private static final int OF_GAME = 0;
    private static final int PAD = 1;
    private static final int FOCUS = 2;

    /** A block of the {@link StreamedClip} with this digest. */
    public record Block(long clip, int number) {}

    public static ViewerMessage of(Event event) {
        return new ViewerMessage(0, List.of(event), List.of(), List.of());
    }

    public byte[] encode() {
        Out out = new Out().number(shown).number(events.size());
        events.forEach(event -> write(out, event));
        out.number(wanted.size());
        wanted.forEach(block -> out.word(block.clip).number(block.number));
        out.number(kept.size());
        kept.forEach(out::word);
        return out.toByteArray();
    }

    private static void write(Out out, Event event) {
        if (event instanceof PadEvent pad) {
            out.number(PAD).number(pad.pad()).constant(pad.kind()).text(pad.identity());
            pad.button().ifPresent(out::constant);
        } else if (event instanceof FocusEvent focus) {
            out.number(FOCUS).flag(focus.gained());
        } else {
            RunCodec.writeEvent(out.number(OF_GAME), event);
        }
    }

    static ViewerMessage read(In in) {
        return new ViewerMessage(
                (int) in.number(0, Short.MAX_VALUE),
                list(in, ViewerMessage::readEvent),
                list(in, each -> new Block(each.word(), each.integer())),
                list(in, In::word));
    }

    static <T> List<T> list(In in, Function<In, T> item) {
        List<T> items = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) {
            items.add(item.apply(in));
        }
        return items;
    }

    private static Event readEvent(In in) {
        int type = (int) in.number(OF_GAME, FOCUS);
        if (type != PAD) {
            return type == FOCUS ? Event.focus(in.flag()) : RunCodec.readEvent(in);
        }
        int pad = (int) in.number(0, 15);
        PadEvent.Kind kind = in.constant(PadEvent.Kind.class);
        String identity = in.text();
        return switch (kind) {
            case CONNECT -> Event.padConnected(pad, identity);
            case DISCONNECT -> Event.padDisconnected(pad);
            case PRESS, RELEASE -> Event.padButton(pad, in.constant(PadButton.class), kind == PadEvent.Kind.PRESS);
        };
    }
}
