package arcade.core.store;

import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The names that are reserved, and the devices and link codes that lead to them. Secrets are given as digests. Thread-safe. */
public final class Profiles {
    private static final String DEVICE = "device:";

    /** It is followed by the code's digest, a colon and the millisecond in which the code expires. */
    private static final String LINK = "link:";

    private final DatabaseThread database;
    private final Runnable saved;

    Profiles(DatabaseThread database, Runnable saved) {
        this.database = database;
        this.saved = saved;
    }

    public CompletableFuture<Optional<Profile>> ofDevice(String device) {
        return database.read(db -> find(db, DEVICE + device).stream().findAny().map(Row::profile));
    }

    /** Returns the profile whose name passes a test, if there is one. */
    public CompletableFuture<Optional<Profile>> named(Predicate<String> wanted) {
        return database.read(db -> named(db, wanted));
    }

    private static Optional<Profile> named(Database db, Predicate<String> wanted) throws SQLException {
        return db.query("SELECT name FROM profiles", row -> Database.text(row, 1)).stream()
                .filter(wanted)
                .findAny()
                .map(Profile::named);
    }

    /** Makes a profile for a device, and says whether it did. It does not if there is one whose name is alike. */
    public CompletableFuture<Boolean> add(Profile profile, String device, Predicate<String> alike) {
        return database.write(db -> {
            boolean free = named(db, alike).isEmpty();
            if (free) {
                put(db, DEVICE + device, profile);
            }
            return free;
        });
    }

    /** Stores a link code, in place of any other of the same profile. */
    public CompletableFuture<?> addLink(Profile profile, String code, Instant expiry) {
        return database.write(db -> {
            db.execute("DELETE FROM identities WHERE identity GLOB ? AND profile = ?", LINK + "*", profile.id());
            put(db, LINK + code + ":" + expiry.toEpochMilli(), profile);
            return true;
        });
    }

    /** Uses up a link code. If it was still good, the device leads to its profile from now on, which is returned. */
    public CompletableFuture<Optional<Profile>> link(String code, String device, Instant now) {
        String prefix = LINK + code + ":";
        return database.write(db -> {
            for (Row link : find(db, prefix)) {
                db.execute("DELETE FROM identities WHERE identity = ?", link.identity());
                if (now.toEpochMilli() < Long.parseLong(link.identity().substring(prefix.length()))) {
                    put(db, DEVICE + device, link.profile());
                    return Optional.of(link.profile());
                }
            }
            return Optional.empty();
        });
    }

    /** Deletes the progress of a guest, who cannot come back to it. Their scores stay. */
    public void forget(Profile guest) {
        var unused = database.writeQuietly(db -> db.update("DELETE FROM progress WHERE profile = ?", guest.id())
                + db.update("DELETE FROM conflicts WHERE profile = ?", guest.id()));
    }

    private record Row(String identity, Profile profile) {}

    /** Returns the rows whose identity begins so. Identities are ASCII. */
    private static List<Row> find(Database db, String prefix) throws SQLException {
        Schema.Table table = Schema.Table.IDENTITIES;
        return db.query(
                table.select() + " WHERE identity >= ? AND identity < ?",
                row -> {
                    @Nullable Object[] values = table.read(row);
                    return new Row(String.valueOf(values[0]), Profile.named(String.valueOf(values[1])));
                },
                prefix,
                prefix + "~");
    }

    private void put(Database db, String identity, Profile profile) throws SQLException {
        saved.run();
        Schema.Table.PROFILES.add(db, profile.id(), profile.name(), "");
        Schema.Table.IDENTITIES.put(db, identity, profile.id());
    }
}
