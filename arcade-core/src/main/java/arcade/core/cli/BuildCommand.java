package arcade.core.cli;

import arcade.core.author.BuildFailure;
import arcade.core.author.Headers;
import arcade.core.author.JarBuilder;
import arcade.core.author.Project;
import arcade.core.author.Sdk;
import arcade.core.base.Disk;
import arcade.core.base.Failure;
import arcade.core.base.Printable;
import arcade.core.base.Scratch;
import arcade.core.catalog.JarArchive;
import arcade.core.host.Host;
import arcade.core.process.GameChannel;
import arcade.core.process.InstalledPlugin;
import arcade.core.process.Trust;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Makes a plugin JAR of a project, and puts it in your plugin folder.")
final class BuildCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "The project's folder, or one .java file.")
    Path path = Path.of("");

    @Option(names = "--out", paramLabel = "F.jar", converter = Jar.class, description = "Writes this file instead.")
    @Nullable
    Path out;

    @Mixin
    Common common = new Common();

    static final class Jar implements CommandLine.ITypeConverter<Path> {
        @Override
        public Path convert(String word) {
            if (!word.toLowerCase(Locale.ROOT).endsWith(".jar")) {
                throw new CommandLine.TypeConversionException("'" + word + "' does not end in .jar");
            }
            return Path.of(word);
        }
    }

    @Override
    public Integer call() throws IOException, BuildFailure {
        Project project = Project.at(path);
        if (out != null) {
            Common.checkOutput(out);
        }
        JarBuilder builder = new JarBuilder(Sdk.installed());

        Path draft = Scratch.folder().resolve("build.jar");
        try (Host host = common.host();
                GameChannel reader = Common.printing(host).get()) {
            builder.build(project.look(), draft, Deflater.DEFAULT_COMPRESSION);
            InstalledPlugin first = Headers.of(reader, draft).get(0);
            Path jar = out != null ? out : host.home().plugins().resolve(first.id() + ".jar");
            if (out == null && Files.exists(jar) && !hasPackageOf(jar, first.className())) {
                throw new Failure(jar + " is another plugin; move it away, change your id, or name a file with --out");
            }
            if (out == null) {
                Disk.replace(jar, Files.readAllBytes(draft));
            } else {
                Disk.replace(jar, file -> Files.copy(draft, file));
            }
            if (host.launcher().whyUnconfined().isPresent()) {
                host.launcher().trust().grant(JarArchive.digestOf(draft), Trust.Level.GAMES, jar);
            }
            System.out.println(Printable.line(jar.toString()));
            return 0;
        }
    }

    /** Tells an earlier build of this project from somebody else's plugin of the same name. */
    private static boolean hasPackageOf(Path jar, String className) throws IOException {
        String folder = className.substring(0, className.lastIndexOf('.') + 1).replace('.', '/');
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream().anyMatch(entry -> entry.getName().matches(Pattern.quote(folder) + "[^/]+\\.class"));
        } catch (ZipException noJarAtAll) {
            return false;
        }
    }
}
