package arcade.runtime.assets;

import arcade.api.Resource;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** File formats, known by how their content starts. Those of no kind are here only to be named in a refusal. */
enum Format {
    PNG("PNG", Resource.Kind.PICTURE, "\211PNG"),
    BMP("BMP", Resource.Kind.PICTURE, "BM"),
    JPEG("JPEG", Resource.Kind.PICTURE, "\377\330\377"),
    GIF("GIF", Resource.Kind.PICTURE, "GIF8"),
    WAV("WAV", Resource.Kind.SOUND, "RIFF????WAVE", "RIFX????WAVE", "RF64????WAVE"),
    OPUS("Ogg Opus", null, "OggS????????????????????????OpusHead"),
    FLAC("FLAC", null, "fLaC", "OggS?????????????????????????FLAC"),
    VORBIS("Ogg Vorbis", Resource.Kind.SOUND, "OggS"),
    TRUETYPE("TrueType", Resource.Kind.FONT, "\0\1\0\0", "true", "OTTO", "ttcf"),
    WEBP("WebP", null, "RIFF????WEBP"),
    AVIF("AVIF", null, "????ftypavif"),
    HEIC("HEIC", null, "????ftyphei"),
    MP4("MP4 or AAC", null, "????ftyp", "\377\361", "\377\371"),
    TIFF("TIFF", null, "II*\0", "MM\0*"),
    PSD("Photoshop", null, "8BPS"),
    SVG("SVG or XML", null, "<svg", "<?xml"),
    MP3("MP3", Resource.Kind.SOUND, "ID3", "\377\373", "\377\372", "\377\363", "\377\362", "\377\343", "\377\342"),
    MP2("MP2", null, "\377\375", "\377\374", "\377\365", "\377\364"),
    AIFF("AIFF", null, "FORM????AIF"),
    MIDI("MIDI", null, "MThd"),
    WOFF("WOFF", null, "wOFF", "wOF2"),
    LFS("Git LFS pointer", null, "version https://git-lfs");

    private final String title;
    private final Resource.@Nullable Kind kind;

    @SuppressWarnings("ImmutableEnumChecker") // never written to
    private final String[] signatures;

    Format(String title, Resource.@Nullable Kind kind, String... signatures) {
        this.title = title;
        this.kind = kind;
        this.signatures = signatures;
    }

    /** Returns the file's format, or throws unless it is one that holds this kind of resource. */
    static Format of(ByteBuffer file, Resource.Kind kind) throws IOException {
        String advice = switch (kind) {
            case PICTURE -> "a picture must be PNG, BMP, JPEG or GIF";
            case SOUND -> "a sound must be WAV, Ogg Vorbis or MP3";
            case FONT -> "a font must be TrueType";
        };
        Format format = of(file).orElse(null);
        if (format == null) {
            throw new IOException(file.limit() == 0 ? "the file is empty" : "its format is unknown: " + advice);
        } else if (format.kind != kind) {
            throw new IOException("its format is " + format.title + ", but " + advice);
        }
        return format;
    }

    static Optional<Format> of(ByteBuffer file) {
        for (Format format : values()) {
            for (String signature : format.signatures) {
                if (matches(file, 0, signature)) {
                    return Optional.of(format);
                }
            }
        }
        return Optional.empty();
    }

    Optional<Resource.Kind> kind() {
        return Optional.ofNullable(kind);
    }

    /** Says whether these bytes are at an offset. A question mark stands for any byte. */
    static boolean matches(ByteBuffer file, int offset, String signature) {
        if (signature.length() > file.limit() - offset) {
            return false;
        }
        for (int i = 0; i < signature.length(); i++) {
            if (signature.charAt(i) != '?' && signature.charAt(i) != (file.get(offset + i) & 0xFF)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the refusal of a file in this format that cannot be decoded. */
    IOException broken(String detail) {
        return new IOException("the " + title + " file is broken: " + detail);
    }

    IOException cutShort() {
        return broken("it is cut short");
    }
}
