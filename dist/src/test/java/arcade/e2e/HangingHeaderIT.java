package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.core.base.Home;
import arcade.core.catalog.Catalog;
import arcade.core.catalog.Listing;
import arcade.core.fixtures.PluginJar;
import arcade.core.fixtures.Puppets;
import arcade.core.process.GameLauncher;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** It comes first, as it only waits out the limit for loading. */
@Order(1)
class HangingHeaderIT extends UserTest {
    @Test
    void aHangingHeaderHoldsUpNoOtherGameAndIsRefusedAtTheLimit() throws IOException {
        Puppets puppets = new Puppets()
                .add("Sleeper", "public Header getHeader() { while (true) sneak(() -> Thread.sleep(999)); }");
        puppets.jar().writeTo(user.lib().resolve("a.jar"));
        install(PluginJar.counter());
        Home home = Home.under(user.home);
        user.useProcesses();

        try (GameLauncher launcher = user.launcher(64)) {
            try (Catalog first = new Catalog(home, List.of(user.lib()), launcher)) {
                assertThat(first.find(all -> all.game("counter"))).isNotNull();
                assertThat(first.listing().rejected()).isEmpty();
            }
            // A later launch does not wait at all, so not even an interrupt is noticed.
            try (Catalog second = new Catalog(home, List.of(user.lib()), launcher)) {
                Thread.currentThread().interrupt();
                assertThat(second.find(all -> all.game("counter"))).isNotNull();
                assertThat(Thread.interrupted()).isTrue();

                assertThat(second.complete().rejected())
                        .singleElement()
                        .extracting(Listing.Rejected::reason)
                        .asString()
                        .contains("hung, waiting for over 20 s, the limit for loading", puppets.place("Sleeper"));
            }
        }
    }
}
