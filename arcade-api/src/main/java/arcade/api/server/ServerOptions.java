package arcade.api.server;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/**
 * Where and how a display is to listen.
 *
 * @param socket what to bind; port 0 is any free one
 * @param hostName this machine's name or address, for links
 * @param url the address that visitors use in place of this machine's, as behind a reverse proxy
 * @param proxy the only peer that is trusted to forward a visitor's address
 * @param loginTime how long a connection may last without showing a code
 * @param maxMessageBytes the most that a visitor may send in one piece
 * @param folder an existing private folder for what this display must keep, such as a host key
 */
public record ServerOptions(
        InetSocketAddress socket,
        String hostName,
        Optional<URI> url,
        Optional<InetAddress> proxy,
        Duration loginTime,
        int maxMessageBytes,
        Path folder) {}
