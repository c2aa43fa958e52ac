package dev.featwright.runtime.internal.bytecode;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** Hashes a node with all that it links to. It does not recurse, since call chains in libraries run deep. */
final class Hasher {

    private final MessageDigest sha256;

    Hasher() {
        try {
            sha256 = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256", e);
        }
    }

    String hash(String text) {
        // Char by char, since an encoder would replace unpaired surrogates.
        ByteBuffer bytes = ByteBuffer.allocate(text.length() * 2);
        bytes.asCharBuffer().put(text.toCharArray());
        return HexFormat.of().formatHex(sha256.digest(bytes.array()));
    }

    /** Tarjan's algorithm: it finishes each group of mutually recursive nodes after all that the group links to. */
    Node complete(Node root) {
        if (!root.hash.isEmpty()) {
            return root;
        }
        Map<Node, Visit> visits = new HashMap<>();
        Deque<Visit> path = new ArrayDeque<>();
        List<Node> open = new ArrayList<>();
        path.push(enter(root, visits, open));
        while (!path.isEmpty()) {
            Visit visit = path.element();
            if (visit.nextLink < visit.node.links.size()) {
                Node linked = visit.node.links.get(visit.nextLink++);
                if (linked.hash.isEmpty()) {
                    Visit earlier = visits.get(linked);
                    if (earlier == null) {
                        path.push(enter(linked, visits, open));
                    } else {
                        visit.lowest = Math.min(visit.lowest, earlier.position);
                    }
                }
                continue;
            }
            path.pop();
            if (visit.lowest == visit.position) {
                List<Node> group = open.subList(visit.position, open.size());
                finish(group);
                group.clear();
            } else {
                path.element().lowest = Math.min(path.element().lowest, visit.lowest);
            }
        }
        return root;
    }

    private static Visit enter(Node node, Map<Node, Visit> visits, List<Node> open) {
        node.describe();
        Visit visit = new Visit(node, open.size());
        visits.put(node, visit);
        open.add(node);
        return visit;
    }

    private void finish(List<Node> group) {
        Reach reach = group.get(0).reach;
        for (Node node : group) {
            reach.add(node.reach);
            node.reach = reach;
            for (Node linked : node.links) {
                reach.add(linked.reach);
            }
        }
        int distinct = refine(group, true).size();
        if (group.size() > 1) {
            // Once a round tells no more nodes apart, the set of hashes pins down the whole cycle, and it is the same
            // from whichever node the cycle was entered.
            SortedSet<String> hashes = refine(group, false);
            while (hashes.size() > distinct) {
                distinct = hashes.size();
                hashes = refine(group, false);
            }
            String whole = hash(String.join("", hashes));
            for (Node node : group) {
                node.hash = hash(node.hash.concat(whole));
            }
        }
    }

    /** Mixes the hashes of its links into each node's. Within the group these are empty in the first round. */
    private SortedSet<String> refine(List<Node> group, boolean first) {
        List<String> hashes = new ArrayList<>();
        for (Node node : group) {
            StringBuilder text = new StringBuilder(first ? node.text : node.hash);
            for (Node linked : node.links) {
                text.append('|').append(linked.hash);
            }
            hashes.add(hash(text.toString()));
        }
        for (int i = 0; i < group.size(); i++) {
            group.get(i).hash = hashes.get(i);
            group.get(i).text.setLength(0);
            group.get(i).text.trimToSize();
        }
        return new TreeSet<>(hashes);
    }

    private static final class Visit {
        final Node node;
        final int position;
        int lowest;
        int nextLink;

        Visit(Node node, int position) {
            this.node = node;
            this.position = position;
            this.lowest = position;
        }
    }
}
