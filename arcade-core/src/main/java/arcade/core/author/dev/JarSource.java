package arcade.core.author.dev;

import arcade.core.author.BuildFailure;
import arcade.core.author.JarBuilder;
import arcade.core.author.Project;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Where a game's versions come from: a project that is compiled here, or a JAR that another tool builds. */
public sealed interface JarSource {
    /** The files at one moment. Two are equal if nothing changed between them. */
    interface Version {
        /** Writes into an existing file, and does not replace it: a process may be confined to that one. */
        void writeTo(Path jar) throws IOException, BuildFailure;
    }

    Path path();

    Version look() throws IOException, BuildFailure;

    /** Uses idle time to make the next version come sooner. */
    default void warmUp() throws BuildFailure {}

    /** A project of sources. */
    record Compiled(Project project, JarBuilder builder) implements JarSource {
        private record Sources(Project.Snapshot files, JarBuilder builder) implements Version {
            @Override
            public void writeTo(Path jar) throws IOException, BuildFailure {
                builder.build(files, jar, Deflater.NO_COMPRESSION);
            }
        }

        @Override
        public Version look() throws IOException, BuildFailure {
            return new Sources(project.look(), builder);
        }

        @Override
        public Path path() {
            return project.path();
        }

        @Override
        public void warmUp() throws BuildFailure {
            builder.warmUp();
        }
    }

    /** A JAR that is rebuilt from time to time, and is missing or incomplete meanwhile. */
    record Prebuilt(Path path) implements JarSource {
        private record Build(Project.Version file) implements Version {
            @Override
            public void writeTo(Path copy) throws IOException, BuildFailure {
                try (OutputStream out = Files.newOutputStream(copy)) {
                    Files.copy(file.file(), out);
                }
                if (!isComplete(copy)) {
                    throw new BuildFailure(file.file().getFileName() + " is not a complete JAR; waiting for its build");
                }
            }

            /** Maven writes over the old JAR, whose index is still at the end, so only the checksums tell. */
            private static boolean isComplete(Path jar) throws IOException {
                try (ZipFile zip = new ZipFile(jar.toFile())) {
                    for (ZipEntry entry : zip.stream().toList()) {
                        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
                            in.transferTo(OutputStream.nullOutputStream());
                            if (in.getChecksum().getValue() != entry.getCrc()) {
                                return false;
                            }
                        }
                    }
                    return true;
                } catch (ZipException | EOFException e) {
                    return false;
                }
            }
        }

        @Override
        public Version look() throws IOException, BuildFailure {
            try {
                return new Build(Project.Version.of(path));
            } catch (NoSuchFileException e) {
                throw new BuildFailure(path.getFileName() + " is gone; waiting for its build");
            }
        }
    }
}
