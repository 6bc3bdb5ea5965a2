package arcade.runtime.stream;

import arcade.runtime.wire.In;
import arcade.runtime.wire.Out;
import java.util.List;

/** The kinds of parts that a message to a viewer is made of. Each is written as its ordinal, and then its content. */
@SuppressWarnings("EnumOrdinal") // Both ends come from one build.
enum Part {
    END,
    /** An asset, for the viewer to keep under its digest. */
    ASSET,
    /** The viewer is to drop all the assets that it keeps. */
    FORGET,
    /** Which of those a key names from now on, if any. */
    NAME,
    /** How the picture that a key names has changed. */
    REPAINT,
    PICTURE,
    CONTROLS,
    /** Another soundtrack, which has no voices yet. */
    SOUNDTRACK,
    LEVELS,
    VOICE,
    VOICE_CHANGE,
    VOICE_END,
    STEP,
    EFFECT,
    /** Samples of a long sound that the viewer has asked for. */
    BLOCK;

    private static final List<Part> ALL = List.of(values());

    Out begin(Out out) {
        return out.number(ordinal());
    }

    static Part read(In in) {
        return ALL.get((int) in.number(0, ALL.size() - 1));
    }
}
