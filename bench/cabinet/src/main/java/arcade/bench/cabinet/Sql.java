package arcade.bench.cabinet;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/** Fills a database directly, which is far quicker than through a cabinet. */
final class Sql {
    private Sql() {}

    /** Returns the start of a statement that can select {@code i} from {@code n}, from 1 to a count. */
    static String numbers(int count) {
        return "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < " + count + ") ";
    }

    static void run(Path file, String... statements) throws SQLException {
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement statement = database.createStatement()) {
            statement.execute("PRAGMA cache_size = -262144");
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }
}
