package arcade.runtime.wire;

import arcade.api.Tone;
import arcade.api.Tune;
import arcade.api.Wave;
import arcade.runtime.assets.Clip;
import arcade.runtime.assets.Loop;
import arcade.runtime.assets.PcmClip;
import arcade.runtime.assets.StreamedClip;
import arcade.runtime.assets.TuneClip;
import java.util.ArrayList;
import java.util.List;

/** Sounds as bytes, each in the form in which it is kept. */
final class ClipCodec {
    private ClipCodec() {}

    static void write(Out out, Clip clip) {
        if (clip instanceof PcmClip pcm) {
            out.number('P').number(pcm.channels()).number(pcm.rate()).shorts(pcm.samples());
            out.number(pcm.loop().start()).number(pcm.loop().end());
        } else if (clip instanceof StreamedClip streamed) {
            out.number('S').number(streamed.channels()).number(streamed.rate());
            out.number(streamed.sourceFrames()).shorts(streamed.opening());
            out.number(streamed.loop().start()).number(streamed.loop().end());
        } else if (clip instanceof TuneClip tune) {
            out.number('T').number(tune.tunes().size());
            for (Tune voice : tune.tunes()) {
                writeVoice(out, voice);
            }
        }
    }

    private static void writeVoice(Out out, Tune voice) {
        out.number(voice.tones().size());
        for (Tone tone : voice.tones()) {
            out.constant(tone.wave()).fraction(tone.hertz()).fraction(tone.millis());
            out.fraction(tone.endHertz()).fraction(tone.volume()).fraction(tone.endVolume());
        }
    }

    static Clip read(In in) {
        return switch (in.integer()) {
            case 'P' -> new PcmClip(in.integer(), in.integer(), in.shorts(), readLoop(in));
            case 'S' -> new StreamedClip(in.integer(), in.integer(), in.integer(), in.shorts(), readLoop(in));
            case 'T' -> readTune(in);
            default -> throw new MalformedData("there is no such kind of sound");
        };
    }

    private static Loop readLoop(In in) {
        return new Loop(in.integer(), in.integer());
    }

    private static Clip readTune(In in) {
        List<Tune> voices = new ArrayList<>();
        int room = TuneClip.MAX_TONES;
        for (int left = in.countUpTo(TuneClip.MAX_VOICES); left > 0; left--) {
            Tone[] tones = new Tone[in.countUpTo(room)];
            room -= tones.length;
            for (int i = 0; i < tones.length; i++) {
                tones[i] = Tone.of(in.constant(Wave.class), in.fraction(), in.fraction())
                        .withSlideTo(in.fraction())
                        .withVolume(in.fraction(), in.fraction());
            }
            voices.add(Tune.of(tones));
        }
        return new TuneClip(voices);
    }
}
