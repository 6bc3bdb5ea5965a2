package arcade.core.cli;

import arcade.core.base.Background;
import arcade.core.base.Failure;
import arcade.core.host.Host;
import arcade.core.process.InstalledPlugin;
import arcade.core.screens.InviteScreen;
import arcade.core.serve.Endpoint;
import arcade.core.serve.Server;
import arcade.core.serve.ServerCode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Gives each visitor, by browser or by ssh, a cabinet of their own.")
final class ServeCommand implements Callable<Integer> {
    /** How long a signal waits for every run to be saved. */
    private static final int SHUTDOWN_SECONDS = 60;

    private static final int MAX_PORT = 65_535;

    @Option(
            names = "--listen",
            paramLabel = "ADDRESS",
            description = "This machine's address or name, in place of loopback; 0.0.0.0 for all.")
    String listen = Endpoint.LOOPBACK;

    @Option(
            names = "--port",
            paramLabel = "ID=PORT",
            description = "A display's port, as in web=8080; 0 picks a free one.")
    Map<String, Integer> ports = new LinkedHashMap<>();

    @Option(
            names = "--url",
            paramLabel = "URL",
            description = "The address that visitors use, as behind a reverse proxy.")
    @Nullable
    URI url;

    @Option(
            names = "--proxy",
            paramLabel = "ADDRESS",
            description = "The reverse proxy whose X-Forwarded-For is believed.")
    @Nullable
    String proxy;

    @Option(names = "--open", description = "Lets anybody in, with no code.")
    boolean open;

    @Option(names = "--json", description = "Prints the addresses as one line of JSON.")
    boolean json;

    @Mixin
    Common common = new Common();

    @Override
    public Integer call() throws IOException {
        Endpoint endpoint = new Endpoint(listen, ports, visitorsUrl(), proxyAddress());
        CompletableFuture<Boolean> stop = new CompletableFuture<>();
        CompletableFuture<Boolean> finished = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            stop.complete(true);
            var unused = Background.await(finished, TimeUnit.SECONDS.toNanos(SHUTDOWN_SECONDS));
        }));
        try (Host host = common.host()) {
            host.startNotifying(Main::warn);
            host.settings().problem().ifPresent(Main::warn);
            List<InstalledPlugin> displays = Server.displays(host);
            checkPorts(displays);
            Supplier<String> code = open ? () -> "" : new ServerCode(host.home())::get;
            try (Server server = new Server(host, () -> Optional.of(code.get()))) {
                displays.forEach(display -> server.listen(display, endpoint));
                var unused = host.startMaintenance();
                print(server.addresses(code.get()));
                stop.join();
            }
        } finally {
            finished.complete(true);
        }
        return 0;
    }

    private Optional<URI> visitorsUrl() {
        if (url == null) {
            return Optional.empty();
        } else if (url.getHost() == null
                || !String.valueOf(url.getScheme()).matches("https?")
                || url.getQuery() != null
                || url.getFragment() != null
                || url.getUserInfo() != null) {
            throw new Failure("--url " + url + ": give it in the form https://example.org/arcade/");
        }
        return Optional.of(url.getPath().endsWith("/") ? url : URI.create(url + "/"));
    }

    private Optional<InetAddress> proxyAddress() {
        try {
            return proxy == null ? Optional.empty() : Optional.of(InetAddress.getByName(proxy));
        } catch (UnknownHostException e) {
            throw new Failure("--proxy " + proxy + ": there is no such address", e);
        }
    }

    private void checkPorts(List<InstalledPlugin> displays) {
        List<String> ids = displays.stream().map(InstalledPlugin::id).toList();
        ports.forEach((id, port) -> {
            if (!ids.contains(id)) {
                throw new Failure(
                        "--port " + id + "=" + port + ": the displays that listen are " + String.join(", ", ids));
            } else if (port < 0 || port > MAX_PORT) {
                throw new Failure("--port " + id + "=" + port + ": a port is from 0 to " + MAX_PORT);
            }
        });
    }

    private void print(Map<String, URI> addresses) throws IOException {
        if (json) {
            Json.print(out -> {
                out.writeStartArray();
                for (Map.Entry<String, URI> address : addresses.entrySet()) {
                    out.writeStartObject();
                    out.writeStringField("display", address.getKey());
                    out.writeStringField("address", address.getValue().toString());
                    out.writeEndObject();
                }
                out.writeEndArray();
            });
        } else {
            System.out.println("Arcade is serving; Ctrl-C suspends every run and stops. Visitors use:");
            addresses.values().forEach(address -> System.out.println("  " + InviteScreen.instruction(address)));
        }
        System.out.flush();
    }
}
