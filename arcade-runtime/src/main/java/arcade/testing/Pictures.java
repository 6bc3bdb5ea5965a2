package arcade.testing;

import arcade.api.Color;
import arcade.api.Pixels;
import arcade.runtime.assets.PngFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compares pictures with PNG files. */
final class Pictures {
    private Pictures() {}

    static void write(Pixels pixels, Path file) {
        try {
            Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
            PngFile.write(pixels, file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void assertSame(Pixels actual, Path file) {
        String difference = Files.exists(file) ? difference(actual, read(file)) : "there is no such file";
        if (difference != null) {
            Path copy = Path.of(file.toString().replaceFirst("(?i)\\.png$", "") + ".actual.png");
            write(actual, copy);
            throw new AssertionError("The picture is not " + file + ": " + difference + ". It is now in " + copy);
        }
    }

    private static Pixels read(Path file) {
        try {
            return PngFile.read(file);
        } catch (IOException e) {
            throw new AssertionError("Cannot load the picture " + file + ": " + e.getMessage(), e);
        }
    }

    private static @Nullable String difference(Pixels actual, Pixels expected) {
        if (actual.width() != expected.width() || actual.height() != expected.height()) {
            return "it is " + actual.width() + "x" + actual.height() + ", not " + expected.width() + "x"
                    + expected.height();
        }
        int first = Arrays.mismatch(actual.argb(), expected.argb());
        return first < 0
                ? null
                : "at " + first % actual.width() + "," + first / actual.width() + " it is "
                        + Color.argb(actual.argb()[first]) + ", not " + Color.argb(expected.argb()[first]);
    }
}
