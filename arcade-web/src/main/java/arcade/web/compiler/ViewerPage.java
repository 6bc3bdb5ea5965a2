package arcade.web.compiler;

import arcade.web.client.Viewer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/** Writes the web display's page to the file that the build names. */
public final class ViewerPage {
    private ViewerPage() {}

    public static void main(String[] arguments) throws Exception {
        byte[] html = new PageFile(WasmCompiler.compile(Viewer.class, GameClasses.NONE)).toHtml(Optional.empty());
        Path file = Path.of(arguments[0]).toAbsolutePath();
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        Files.write(file, html);
    }
}
