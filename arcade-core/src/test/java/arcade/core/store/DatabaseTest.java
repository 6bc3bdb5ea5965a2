package arcade.core.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DatabaseTest {
    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "only on Unix is //a/b the local file /a/b")
    void aFileOnAShareIsOpenedByAPathThatStartsWithItsServer(@TempDir Path folder) throws SQLException {
        Path file = folder.resolve("100% Zoé?.db");
        URI onShare = URI.create("file:/" + file.toUri().getRawPath());
        assertThat(onShare.getAuthority()).isNotEmpty();

        try (Database database = Database.open(onShare, "mode=rwc")) {
            database.execute("CREATE TABLE t (c)");
        }

        assertThat(file).isNotEmptyFile();
    }
}
