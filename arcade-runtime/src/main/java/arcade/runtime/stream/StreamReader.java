package arcade.runtime.stream;

import arcade.api.Button;
import arcade.api.PadButton;
import arcade.api.Pixels;
import arcade.api.Resource;
import arcade.runtime.assets.Asset;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Clip;
import arcade.runtime.assets.Picture;
import arcade.runtime.assets.StreamedClip;
import arcade.runtime.audio.Mixer;
import arcade.runtime.audio.Soundtrack;
import arcade.runtime.audio.Voice;
import arcade.runtime.render.Scene;
import arcade.runtime.wire.In;
import arcade.runtime.wire.MediaCodec;
import arcade.runtime.wire.PictureCodec;
import arcade.runtime.wire.PixelChanges;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/** The viewer's end of a stream. It keeps the newest scene, and tells a mixer what to play. For one thread. */
public final class StreamReader {
    private final Mixer mixer;

    /** By digest, the one that was used last at the end. */
    private final Map<Long, Asset> kept = new LinkedHashMap<>(16, 0.75f, true);

    private final Map<Long, StreamedClip> streamed = new HashMap<>();
    private final Map<Long, Voice> voices = new TreeMap<>();
    private Inflater inflater = new Inflater(true);
    private byte[] buffer = new byte[1 << 16];
    private Assets assets = new Assets();
    private Scene scene = new Scene(0, 0, List.of(), assets);
    private Soundtrack soundtrack = new Soundtrack(assets);
    private List<TouchButton> buttons = List.of();
    private boolean textEntry;
    private boolean pad;
    private int unreported;

    public StreamReader(Mixer mixer) {
        this.mixer = mixer;
    }

    /** Begins a connection, or another one, and returns the message that must be sent first. */
    public ViewerMessage connect() {
        inflater.end();
        inflater = new Inflater(true);
        assets = new Assets();
        scene = new Scene(0, 0, List.of(), assets);
        buttons = List.of();
        textEntry = false;
        pad = false;
        unreported = 0;
        mixer.follow(null);
        setLevels(false, 1, 1, 1, 1);
        kept.keySet().removeAll(streamed.keySet());
        streamed.clear();
        List<Long> digests = new ArrayList<>(kept.keySet());
        digests.subList(0, Math.max(0, digests.size() - ViewerMessage.MAX_KEPT)).forEach(kept::remove);
        return new ViewerMessage(0, List.of(), List.of(), List.copyOf(kept.keySet()));
    }

    /** Follows a message from the cabinet. */
    public void read(byte[] message) {
        unreported++;
        In.read(inflate(message), in -> {
            for (Part part = Part.read(in); part != Part.END; part = Part.read(in)) {
                read(part, in);
            }
            return true;
        });
    }

    private ByteBuffer inflate(byte[] message) {
        inflater.setInput(ByteBuffer.allocate(message.length + Integer.BYTES)
                .put(message)
                .putInt(StreamWriter.FLUSH_MARKER)
                .array());
        try {
            int size = inflater.inflate(buffer);
            while (size == buffer.length) {
                buffer = Arrays.copyOf(buffer, 2 * size);
                size += inflater.inflate(buffer, size, size);
            }
            return ByteBuffer.wrap(buffer, 0, size);
        } catch (DataFormatException e) {
            throw new IllegalArgumentException(e);
        }
    }

    private void read(Part part, In in) {
        switch (part) {
            case ASSET -> keep(in.word(), MediaCodec.readContent(in, in.constant(Resource.Kind.class)));
            case FORGET -> {
                kept.clear();
                streamed.values().removeIf(clip -> voices.values().stream().noneMatch(voice -> voice.clip == clip));
                assets = new Assets();
            }
            case NAME -> name(in.flag() ? kept(in.word()) : null, MediaCodec.readKey(in));
            case REPAINT -> repaint(MediaCodec.readKey(in), in);
            case PICTURE ->
                scene = new Scene(in.integer(), in.integer(), PictureCodec.readChanges(in, scene.drawables()), assets);
            case CONTROLS -> {
                textEntry = in.flag();
                pad = in.flag();
                buttons = ViewerMessage.list(in, StreamReader::readButton);
            }
            case SOUNDTRACK -> {
                voices.clear();
                soundtrack = new Soundtrack(assets);
                mixer.follow(in.flag() ? soundtrack : null);
            }
            case LEVELS -> setLevels(in.flag(), in.fraction(), in.fraction(), in.fraction(), in.fraction());
            case VOICE -> {
                Voice voice = new Voice(in.number(), (Clip) kept(in.word()), in.flag(), in.number(), readSetting(in));
                voices.put(voice.serial, voice);
            }
            case VOICE_CHANGE -> Objects.requireNonNull(voices.get(in.number())).change(readSetting(in));
            case VOICE_END -> Objects.requireNonNull(voices.remove(in.number())).stop();
            case STEP -> soundtrack.mirror(soundtrack.state().step() + in.number(), voices.values());
            case EFFECT -> mixer.play((Clip) kept(in.word()), in.fraction());
            case BLOCK -> supply(streamed.get(in.word()), in.integer(), in.shorts());
            case END -> {}
        }
    }

    private void keep(long digest, Asset asset) {
        kept.put(digest, asset);
        if (asset instanceof StreamedClip clip) {
            streamed.put(digest, clip);
        }
    }

    private Asset kept(long digest) {
        return Objects.requireNonNull(kept.get(digest));
    }

    private void name(@Nullable Asset asset, AssetKey key) {
        if (asset == null) {
            assets.remove(key);
        } else {
            assets.put(key, asset);
        }
    }

    private void repaint(AssetKey key, In in) {
        Pixels was = Objects.requireNonNull(assets.picture(key.path())).pixels();
        int[] argb = PixelChanges.read(in, IntBuffer.wrap(was.argb()));
        assets.put(key, Picture.of(Pixels.of(was.width(), was.height(), argb)));
    }

    private static void supply(@Nullable StreamedClip clip, int block, short[] samples) {
        if (clip != null) {
            clip.supply(block, samples);
        }
    }

    private void setLevels(boolean paused, double volume, double musicVolume, double effectsVolume, double speed) {
        mixer.setPaused(paused);
        mixer.setVolume(volume);
        mixer.setMusicVolume(musicVolume);
        mixer.setEffectsVolume(effectsVolume);
        mixer.setSpeed(speed);
    }

    private static TouchButton readButton(In in) {
        return new TouchButton(in.constant(Button.class), in.constant(PadButton.class), in.text());
    }

    private static Voice.Setting readSetting(In in) {
        return new Voice.Setting(
                (float) in.fraction(), (float) in.fraction(), in.fraction(), in.flag(), in.number(), in.fraction());
    }

    /** Returns what the cabinet has yet to be told: how many messages were read, and which samples are wanted. */
    public Optional<ViewerMessage> report() {
        List<ViewerMessage.Block> wanted = new ArrayList<>();
        streamed.forEach((digest, clip) -> {
            for (OptionalInt block = clip.takeWanted(); block.isPresent(); block = clip.takeWanted()) {
                wanted.add(new ViewerMessage.Block(digest, block.getAsInt()));
            }
        });
        int shown = unreported;
        unreported = 0;
        return shown == 0 && wanted.isEmpty()
                ? Optional.empty()
                : Optional.of(new ViewerMessage(shown, List.of(), wanted, List.of()));
    }

    /** Returns the newest picture, which has no size until one has come. */
    public Scene scene() {
        return scene;
    }

    public boolean isTextEntry() {
        return textEntry;
    }

    public boolean isPad() {
        return pad;
    }

    /** Returns the same list until it changes. */
    public List<TouchButton> buttons() {
        return buttons;
    }
}
