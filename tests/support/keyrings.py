from keyring.backend import KeyringBackend


class MemoryKeyring(KeyringBackend):
    def __init__(self):
        self.saved = {}

    def get_password(self, service, username):
        return self.saved.get((service, username))

    def set_password(self, service, username, password):
        self.saved[service, username] = password

    def delete_password(self, service, username):
        del self.saved[service, username]
