package arcade.web.compiler;

import arcade.core.author.export.ExportJob;
import arcade.runtime.plugin.ClassPath;
import arcade.runtime.process.GameMain;
import arcade.web.player.Player;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.ZipFile;

/** The confined process behind {@code arcade export}. Its argument is the file of an {@link ExportJob}, which says what it prints. */
public final class Exporter {
    private static final int MAX_BYTES = 100 << 20;

    private Exporter() {}

    public static void main(String[] arguments) throws IOException {
        if (ClassPath.reenter(Exporter.class, arguments)) {
            return;
        }
        GameMain.limitSystemCalls();
        try {
            ExportJob.printPage(export(ExportJob.decode(Files.readAllBytes(Path.of(arguments[0])))));
        } catch (Unsupported e) {
            System.out.println(e.getMessage());
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
            System.out.println("the compiler failed: " + e);
        }
    }

    private static byte[] export(ExportJob job) throws IOException, Unsupported {
        Map<String, byte[]> classes = new HashMap<>();
        Map<String, byte[]> files = new TreeMap<>();
        try (JarFile jar = new JarFile(job.jar().toFile(), false, ZipFile.OPEN_READ, JarFile.runtimeVersion())) {
            int left = MAX_BYTES;
            for (JarEntry entry : jar.versionedStream().toList()) {
                byte[] content = jar.getInputStream(entry).readNBytes(left + 1);
                left -= content.length;
                if (left < 0) {
                    throw new Unsupported(
                            List.of("its files are over the limit of " + (MAX_BYTES >> 20) + " MB for one page"));
                } else if (!entry.isDirectory()) {
                    (entry.getName().endsWith(".class") ? classes : files).put(entry.getName(), content);
                }
            }
        }
        PageFile page = new PageFile(WasmCompiler.compile(Player.class, new GameClasses(classes, job.className())));
        GameAssets assets = new GameAssets(page);
        files.forEach(assets::add);
        page.add("game", assets.data(job.digest(), job.checks()).encode());
        return page.toHtml(Optional.of(job.header()));
    }
}
