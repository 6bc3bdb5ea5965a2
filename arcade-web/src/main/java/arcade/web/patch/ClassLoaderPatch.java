package arcade.web.patch;

import arcade.web.client.Glue;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Resources are the files that the page carries. */
public final class ClassLoaderPatch {
    private ClassLoaderPatch() {}

    public static @Nullable InputStream getResourceAsStream(ClassLoader loader, String path) {
        byte[] content = Glue.file(path);
        return content == null ? null : new ByteArrayInputStream(content);
    }
}
