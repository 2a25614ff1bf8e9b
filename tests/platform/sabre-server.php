<?php
// sabre/dav where Nextcloud has it, for PHP's built-in server. Its settings come from the environment.
error_reporting(E_ERROR);
require getenv('SABRE_AUTOLOAD');

class OneUser extends Sabre\DAV\Auth\Backend\AbstractBasic {
    protected function validateUserPass($user, $password) {
        return $user === getenv('DAV_USER') && $password === getenv('DAV_PASSWORD');
    }
}

$server = new Sabre\DAV\Server(new Sabre\DAV\FSExt\Directory(getenv('DAV_FILES')));
$server->setBaseUri('/cloud/remote.php/webdav/');
$server->addPlugin(new Sabre\DAV\Auth\Plugin(new OneUser(), 'files'));
$server->exec();
