package dev.featwright.testservers;

import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.attribute.UserPrincipalNotFoundException;

/** The account for PostgreSQL and PgBouncer when the tests run as root, which both refuse. */
final class OrdinaryUser {

    private OrdinaryUser() {}

    /** Gives the directory and all in it to that account, and returns the account's name. */
    static String takeOver(Path directory) throws IOException {
        UserPrincipalLookupService users = directory.getFileSystem().getUserPrincipalLookupService();
        UserPrincipal user;
        try {
            user = users.lookupPrincipalByName("postgres");
        } catch (UserPrincipalNotFoundException e) {
            user = users.lookupPrincipalByName("nobody");
        }
        Directories.setOwner(directory, user);
        return user.getName();
    }
}
