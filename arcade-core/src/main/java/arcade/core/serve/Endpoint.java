package arcade.core.serve;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.URI;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/**
 * Where displays listen, as the owner has asked.
 *
 * @param address a name or an address of this machine
 * @param ports by display id. Any other display has its usual port
 * @param url the address that visitors use, which ends in a slash
 * @param proxy the reverse proxy whose X-Forwarded-For header is trusted
 */
public record Endpoint(String address, Map<String, Integer> ports, Optional<URI> url, Optional<InetAddress> proxy) {
    public static final String LOOPBACK = "127.0.0.1";
    public static final String EVERY_ADDRESS = "0.0.0.0";

    public static Endpoint at(String address) {
        return new Endpoint(address, Map.of(), Optional.empty(), Optional.empty());
    }

    Endpoint withAnyPort(String display) {
        return new Endpoint(address, Map.of(display, 0), url, proxy);
    }

    /** Returns the name for links, with an IPv6 address in brackets. */
    String hostName() throws IOException {
        if (url.isPresent()) {
            return url.get().getHost();
        } else if (!InetAddress.getByName(address).isAnyLocalAddress()) {
            return address.contains(":") && !address.startsWith("[") ? "[" + address + "]" : address;
        }
        return NetworkInterface.networkInterfaces()
                .flatMap(NetworkInterface::inetAddresses)
                .filter(each -> each instanceof Inet4Address)
                .min(Comparator.comparing(InetAddress::isLoopbackAddress)
                        .thenComparing(InetAddress::isLinkLocalAddress)
                        .thenComparing(each -> !each.isSiteLocalAddress()))
                .orElse(InetAddress.getLoopbackAddress())
                .getHostAddress();
    }
}
