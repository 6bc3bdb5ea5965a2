package arcade.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.util.stream.Stream;

/** A running `arcade serve`, on free ports of loopback. */
final class Served implements AutoCloseable {
    final Process process;
    final URI web;
    final URI ssh;

    Served(Arcade user, int webPort, Object... options) throws IOException {
        process = user.command(Stream.concat(
                                Stream.of("serve", "--json", "--port", "web=" + webPort, "--port", "ssh=0"),
                                Stream.of(options))
                        .toArray())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        JsonNode addresses =
                new ObjectMapper().readTree(process.inputReader(UTF_8).readLine());
        assertThat(addresses.findValuesAsText("display")).containsExactly("web", "ssh");
        web = URI.create(addresses.get(0).get("address").asText());
        ssh = URI.create(addresses.get(1).get("address").asText());
    }

    /** Sends SIGTERM, and waits. */
    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
