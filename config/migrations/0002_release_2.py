from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("config", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="TrustedNetwork",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "network",
                    models.CharField(
                        help_text="Such as 192.168.1.0/24, or one address.",
                        max_length=50,
                        verbose_name="network",
                    ),
                ),
                (
                    "own_address",
                    models.GenericIPAddressField(
                        editable=False,
                        null=True,
                        verbose_name="only while this computer’s address is",
                    ),
                ),
                ("added_at", models.DateTimeField(auto_now_add=True, verbose_name="created")),
            ],
            options={
                "verbose_name": "trusted network",
                "verbose_name_plural": "trusted networks",
                "ordering": ["-pk"],
                "default_permissions": ("add", "delete", "view"),
            },
        ),
    ]
