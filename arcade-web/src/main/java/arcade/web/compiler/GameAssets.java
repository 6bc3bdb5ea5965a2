package arcade.web.compiler;

import arcade.api.Resource;
import arcade.core.replay.Replay;
import arcade.runtime.assets.Budget;
import arcade.runtime.assets.Clip;
import arcade.runtime.assets.FileDecoders;
import arcade.runtime.assets.PcmClip;
import arcade.runtime.assets.Typeface;
import arcade.web.player.GameData;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Finds which of a game's files are pictures, sounds and fonts, by decoding them as a cabinet would. */
final class GameAssets {
    private final Map<String, GameData.SoundFile> sounds = new TreeMap<>();
    private final Map<String, Clip> decoded = new TreeMap<>();
    private final Map<String, GameData.FontFile> fonts = new TreeMap<>();
    private final PageFile page;

    GameAssets(PageFile page) {
        this.page = page;
    }

    /** Puts a file into the page as it is, but a font as its outlines. If it is broken the game finds it missing, as in a cabinet. */
    void add(String path, byte[] content) {
        FileDecoders decoders = new FileDecoders(
                new ClassLoader(null) {
                    @Override
                    public InputStream getResourceAsStream(String name) {
                        return new ByteArrayInputStream(content);
                    }
                },
                new Budget());
        try {
            Optional<Resource.Kind> kind = FileDecoders.kindOf(content);
            if (kind.equals(Optional.of(Resource.Kind.PICTURE))) {
                decoders.picture(path);
                page.add("picture:" + path, new byte[0]);
            } else if (kind.equals(Optional.of(Resource.Kind.SOUND))) {
                addSound(path, content, decoders.sound(path));
            } else if (kind.isPresent()) {
                addFont(path, decoders.font(path));
            }
        } catch (IOException | IllegalArgumentException | IllegalStateException broken) {
            // Perhaps the game never asks for it.
        }
        if (!fonts.containsKey(path)) {
            page.add("file:" + path, content);
        }
    }

    private void addSound(String path, byte[] content, Clip clip) {
        if (clip instanceof PcmClip && isAdpcm(content)) {
            decoded.put(path, clip);
        } else {
            sounds.put(path, new GameData.SoundFile(clip.frames(), clip.loop()));
            page.add("sound:" + path, new byte[0]);
        }
    }

    private static boolean isAdpcm(byte[] file) {
        return Pattern.compile("(?s)RIFF.{4}WAVE.*?fmt .{4}[\\x02\\x11]\\x00")
                .matcher(new String(file, 0, Math.min(file.length, 4096), StandardCharsets.ISO_8859_1))
                .lookingAt();
    }

    private void addFont(String path, Typeface font) {
        Map<Integer, GameData.Glyph> glyphs = new TreeMap<>();
        for (int codePoint = 0; codePoint <= Character.MAX_CODE_POINT; codePoint++) {
            int advance = font.advance(codePoint);
            if (advance != Typeface.NO_LETTER) {
                glyphs.put(codePoint, GameData.Glyph.of(advance, font.outline(codePoint)));
            }
        }
        fonts.put(path, new GameData.FontFile(font.metrics(), glyphs));
    }

    GameData data(String jar, List<Replay> checks) {
        return new GameData(jar, checks, sounds, decoded, fonts);
    }
}
