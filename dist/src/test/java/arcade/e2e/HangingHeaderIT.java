package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.core.catalog.Catalog;
import arcade.core.catalog.Listing;
import arcade.core.process.Launcher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Runs beside the other classes, as it only waits out the limit for loading. */
@Execution(ExecutionMode.CONCURRENT)
class HangingHeaderIT extends UserTest {
    @Test
    void aHangingHeaderHoldsUpNoOtherGameAndIsRefusedAtTheLimit() throws IOException {
        Puppets puppets = new Puppets()
                .add("Sleeper", "public Header getHeader() { while (true) sneak(() -> Thread.sleep(999)); }");
        puppets.jar().writeTo(user.lib().resolve("a.jar"));
        Path other = PluginJar.counter().writeTo(folder.resolve("later/counter.jar"));
        List<Path> sources = List.of(user.lib(), other);
        Launcher launcher = user.launcher(64);

        Catalog first = Catalog.of(sources, launcher);
        assertThat(first.find(all -> all.game("counter"))).isNotNull();
        assertThat(first.listing().rejected()).isEmpty();

        // A later launch does not wait at all: it asks once to decide, and once for the result.
        Catalog second = Catalog.of(sources, launcher);
        AtomicInteger looks = new AtomicInteger();
        assertThat(second.find(all -> looks.incrementAndGet() > 0 ? all.game("counter") : null))
                .isNotNull();
        assertThat(looks).hasValue(2);

        assertThat(first.complete().rejected())
                .singleElement()
                .extracting(Listing.Rejected::reason)
                .asString()
                .contains("hung, waiting for over 20 s, the limit for loading", puppets.place("Sleeper"));
        second.complete();
    }
}
